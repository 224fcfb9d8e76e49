from tests.support.webkit import play_a_match


def test_a_match_is_played_by_keys_and_by_pointer_and_goes_on_after_a_reload(served, tmp_path):
    play_a_match(served.origin, f"{served.origin}/health", tmp_path)
