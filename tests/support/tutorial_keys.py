"""What the tutorial asks for, step by step."""

TUTORIAL_KEYS = "jjj|w|\r|c|f\r|fl\r|f\rr|f\r| | \r|\r|\r|s|j\r".replace("|", "")
TO_PERSIAN = str.maketrans("qwertyuiopasdfhjklzxcvn0123456789", "ضصثقفغعهخحشسیباتنمظطزرد۰۱۲۳۴۵۶۷۸۹")
