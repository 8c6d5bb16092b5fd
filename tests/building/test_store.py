from support.games import run


def test_a_folder_in_the_way_of_a_file_is_kept(tmp_path):
    mine = tmp_path / "calibration.pdf" / "mine.txt"
    mine.parent.mkdir()
    mine.write_bytes(b"mine")
    result = run("calibrate", "-o", tmp_path)
    assert (result.exit_code, mine.read_bytes()) == (1, b"mine")
    assert "a folder has this name" in result.stderr
