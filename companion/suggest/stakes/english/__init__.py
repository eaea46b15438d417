"""The little English that it takes to say a typed stake back to its player. When unsure, his words stay."""
