import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markupsafe import Markup

from companion.story.markdown import MAX_LENGTH, MAX_LINES, MAX_NESTING, escape, render, render_inline

TYPED = [
    "<grin>",
    "<script>alert(1)</script>",
    '<img src="file:///etc/passwd">',
    "<!-- unsaid -->",
    "[click](javascript:alert(1))",
    "[file](file:///etc/passwd)",
    "![photo](http://127.0.0.1/a.png)",
    "[Doc]: dead",
    "#1 rule",
    "1968. A bad year",
    "3. That many came back",
    "f***ing s**t",
    "**** you and your ****",
    "2*3*4",
    "2 * 3 * 4",
    "snake_case_name",
    "Pvt ______ of ______",
    "R&R, &copy; and &amp;",
    ">50 meters",
    "+2 dice",
    "(1d6+2)*(1d4)*(2)",
    "2*(3+4)*5",
    "f*** this s***",
    ">_<",
    "-",
    "#",
    "~5 men, ~2 days",
    "-5 degrees",
    "don`t and can`t",
    r"C:\notes\today",
    "Đà Nẵng",
]
MARKS = st.lists(st.sampled_from([*"*_`[]()<>#-+=\\&;!~ \n\ta1.", "\n\n", "    ", "- ", "> ", "1. ", "# ", "\x02"]))


@pytest.mark.parametrize("typed", TYPED)
def test_ordinary_typing_stays_as_typed(typed):
    assert re.findall(r"<(\w+)", render(typed)) == ["p"]
    assert Markup(render(typed)[3:-4]).unescape() == typed
    assert render_inline(typed).unescape() == typed


@pytest.mark.parametrize(
    ("typed", "html"),
    [
        ("    an indented line", "<p>an indented line</p>"),
        ("one\r\ntwo\n\nthree", "<p>one<br>two</p><p>three</p>"),
        ("*a* _b_ **c** ***d***", "<p><em>a</em> <em>b</em> <strong>c</strong> <em><strong>d</strong></em></p>"),
        ("**all *of* us**", "<p><strong>all <em>of</em> us</strong></p>"),
        ("`a*b* <&>`", "<p><code>a*b* &lt;&amp;&gt;</code></p>"),
        ("# Day C#\nRain", "<h4>Day C#</h4><p>Rain</p>"),
        ("Rain\n---\nSun", "<p>Rain</p><hr><p>Sun</p>"),
        (
            "Kit:\n- rope\n  - wet\n- map\nDone",
            "<p>Kit:</p><ul><li>rope<ul><li>wet</li></ul></li><li>map</li></ul><p>Done</p>",
        ),
        ("1. go\n2. stay\n1968. No", "<ol><li>go</li><li>stay</li></ol><p>1968. No</p>"),
        ("1. go\n\nWait.\n\n2. stay", '<ol><li>go</li></ol><p>Wait.</p><ol start="2"><li>stay</li></ol>'),
        ("> Tell her.\n> #1\nHe did.", "<blockquote><p>Tell her.<br>#1</p></blockquote><p>He did.</p>"),
        ("[map](https://a.test/?b&c)", '<p><a href="https://a.test/?b&amp;c" rel="noopener noreferrer">map</a></p>'),
        (" \n", ""),
        ("**Hold the *bridge***", "<p><strong>Hold the <em>bridge</em></strong></p>"),
        ("***Hold* the bridge**", "<p><strong><em>Hold</em> the bridge</strong></p>"),
        ("**Orders:**none", "<p><strong>Orders:</strong>none</p>"),
        ("他说**不要**开枪", "<p>他说<strong>不要</strong>开枪</p>"),
        ("彼は*「静かに」*言った", "<p>彼は<em>「静かに」</em>言った</p>"),
        ("- a\n\n  - b\n\n  c\n\n- d", "<ul><li><p>a</p><ul><li>b</li></ul><p>c</p></li><li><p>d</p></li></ul>"),
        ("1. a\nRain.\n2. b", '<ol><li>a</li></ol><p>Rain.</p><ol start="2"><li>b</li></ol>'),
        ("3. a\n4. b", '<ol start="3"><li>a</li><li>b</li></ol>'),
        (">We hold.", "<blockquote><p>We hold.</p></blockquote>"),
        ("1) rope", "<ol><li>rope</li></ol>"),
        ("+ rope", "<ul><li>rope</li></ul>"),
        ("•\trope\n•\tmap", "<ul><li>rope</li><li>map</li></ul>"),
        ("~~gone~~", "<p><s>gone</s></p>"),
        ("- - -", "<hr>"),
        ("## Night one ##", "<h5>Night one</h5>"),
        ("אחת **שתיים** שלוש", '<p dir="rtl">אחת <strong>שתיים</strong> שלוש</p>'),
        ("He said واحد *اثنان* twice", '<p>He said <span dir="rtl">واحد <em>اثنان</em></span> twice</p>'),
    ],
)
def test_markdown_that_was_meant_is_rendered(typed, html):
    assert render(typed).replace("\n", "") == html


def test_inline_text_has_no_blocks():
    assert render_inline("- *no*\n\n# way") == "- <em>no</em><br>\n# way"


@pytest.mark.parametrize(
    "typed", ["> " * 200 + "deep", "- " * 200 + "deep", "".join(" " * n + "- deep\n" for n in range(150))]
)
def test_nesting_is_limited(typed):
    html = render(typed)
    assert "deep" in html
    assert 1 <= html.count("<blockquote>") + html.count("<ul>") <= MAX_NESTING


@pytest.mark.parametrize("unit", ["[a](", "[", "*a ", "**a ", "`", "<a ", "[a](http://"])
def test_unclosed_marks_at_full_length_stay_as_typed(unit):
    typed = (unit * MAX_LENGTH)[:MAX_LENGTH].strip()
    assert render(typed).striptags() == typed


@pytest.mark.parametrize("unit", ["a\n", "a\n\n", "- a\n", "# a\n", "*a* ", "`a` ", "~~a~~ "])
def test_a_text_of_thousands_of_scraps_keeps_them_all_in_few_boxes(unit):
    count = MAX_LENGTH // len(unit)
    html = render(unit * count)
    assert html.striptags().count("a") == count
    assert len(re.findall(r"<\w", html)) < 2 * MAX_LINES


def test_an_overlong_text_is_kept_whole_and_inert():
    typed = "<b>*a* " * 4000 + "end"
    assert render(typed).striptags() == typed


def test_threads_do_not_mix_their_texts():
    with ThreadPoolExecutor(8) as pool:
        pages = list(pool.map(render, (f"*{n}* " * 20 for n in range(100))))
    assert [set(page.striptags().split()) for page in pages] == [{str(n)} for n in range(100)]


@settings(derandomize=True, deadline=None, max_examples=200)
@given(MARKS.map("".join))
@pytest.mark.slow
def test_no_letter_is_lost_and_escaped_text_reads_back_as_typed(typed):
    assert render(typed).striptags().count("a") == typed.count("a")
    assert render(escape(typed)).striptags().split() == typed.replace("\x02", "").split()


def test_escaping_covers_obsidian_and_leaves_plain_prose_alone():
    assert escape("Ram's R&R (day 2) - 50% done.") == "Ram's R&R (day 2) - 50% done."
    assert escape("1) [[a]] #b ==c== %%d") == r"1\) \[\[a\]\] \#b \==c\== \%%d"
