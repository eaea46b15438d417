"""Small numbers as prose has them."""

_NUMBERS: tuple[str, ...] = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_NUMBERS += ("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen")
_TENS = {2: "twenty", 3: "thirty"}


def in_words(count: int) -> str:
    tens, units = divmod(count, 10)
    if tens in _TENS:
        return f"{_TENS[tens]}-{_NUMBERS[units]}" if units else _TENS[tens]
    return _NUMBERS[count] if count < len(_NUMBERS) else str(count)
