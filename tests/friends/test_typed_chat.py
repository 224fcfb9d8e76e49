"""A chat line, from one player's keys to another's ear."""


def test_joiners_in_a_name_and_a_mended_chat_line_reach_the_other_player(at_home):
    name, line = "ه\u200d.ش", "می\u200cروم 👨\u200d👩\u200d👧 1405 ه\u200d"
    host, guest = at_home("Hal"), at_home(name)
    guest.join(host.host())
    host.until(name)
    guest.press(
        "/", *("space" if key == " " else key for key in line[1:]), "home", line[0], "enter"
    )
    assert host.until("1405") == f"{name} says: {line}"
