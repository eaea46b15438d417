"""The players' side: inviting them, joining, the phone and the table screen."""
