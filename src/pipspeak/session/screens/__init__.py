"""The menus, the tutorial, the review, and the keys of a round."""
