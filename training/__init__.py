"""The labelled stakes and graded drafts that the drafter's weights are fitted to."""
