# The sample game. It is played through the rules each time it is opened, so an illegal step is refused.
#
# A step is a move (as in the API; a bare name is its `who`), a `note`, `write` with texts by key, a `person`,
# a `thread`, or `close` with a thread's name. It holds about as much typing as a table would do.
# Keys are relative to the current scene, and stakes and orders to its latest conflict or firefight.
# The hamlet, the operation and everyone in them are invented.

title: The Ferry at Bến Sậy
began: 2025-11-07T19:00
grunts: [locker, deadwood, coyote, temple]

play:
  - write:
      briefing/operation: Operation Tallow
      briefing/unit: 2d Squad, 3d Platoon, Company K
      briefing/place: Bến Sậy, on the Thu Bồn River, Quảng Nam Province
      briefing/mission: >
        Hold the ferry landing at Bến Sậy until relieved. Keep a count of all persons crossing. Permit no
        traffic on the river between 1800 and dawn. Maintain good relations with the inhabitants.
      burden/locker/1: My application for officer school needs one clean tour.
      burden/locker/2: He has never said “I was wrong” aloud.
      burden/locker/3: His father, a judge, corrects his letters and mails them back.
      burden/deadwood/1: I have stopped learning people’s names.
      burden/deadwood/2: He talked his roommate into enlisting with him.
      burden/deadwood/3: He used to write everything down, and it changed nothing.
      burden/coyote/1: I can’t swim, and nobody knows.
      burden/coyote/2: He makes noise so that he won’t hear himself be afraid.
      burden/coyote/3: He promised his sister Odessa he would pay for her schooling.
      burden/temple/1: I do whatever the last person told me.
      burden/temple/2: He cannot lie. It shows in his ears.
      burden/temple/3: His mother thinks he is a clerk in Đà Nẵng.
  - person: {name: Bà Lựu, part: grandmother, note: The widow who owns the ferry}
  - person: {name: Tâm, part: soldier, known_as: Bà Lựu’s younger son}
  - person: {name: Hạnh, part: woman, known_as: Bà Lựu’s granddaughter}
  - take-gm-dice: {dice: [6, 6, 8, 8, 10, 10, 12, 12]}
  - pick-from-tray: {who: temple, die: 12}
  - pick-from-tray: {who: coyote, die: 10}
  - pick-from-tray: {who: deadwood, die: 8}
  - pick-from-tray: {who: locker, die: 6}
  - pick-from-tray: {who: temple, die: 10}
  - pick-from-tray: {who: coyote, die: 8}
  - pick-from-tray: {who: deadwood, die: 6}
  - pick-from-tray: {who: locker, die: 12}
  - pick-from-tray: {who: temple, die: 6}
  - pick-from-tray: {who: coyote, die: 10}
  - pick-from-tray: {who: deadwood, die: 8}
  - pick-from-tray: {who: locker, die: 12}
  - fill-pool: {who: coyote, dice: [6]}
  - fill-pool: {who: deadwood, dice: [6, 8, 10, 10]}
  - fill-pool: {who: locker, dice: [6, 8, 8, 8, 10, 10]}
