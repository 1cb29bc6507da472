import pytest

from assistant.errors import FileFault
from assistant.files.writing import write_file


def test_a_full_disk_leaves_the_old_file_and_nothing_else(tmp_path, fill_the_disk):
    path = tmp_path / "ny mappe" / "eventyr.txt"
    write_file(path, b"gammelt")
    fill_the_disk()
    with pytest.raises(FileFault, match="kan ikke skrives"):
        write_file(path, b"nytt")
    assert {file.name: file.read_bytes() for file in path.parent.iterdir()} == {"eventyr.txt": b"gammelt"}


def test_a_link_and_its_permissions_are_kept(tmp_path):
    real, link = tmp_path / "ekte.yaml", tmp_path / "lenke.yaml"
    real.touch(mode=0o600)
    link.symlink_to(real)
    write_file(link, b"nytt")
    assert link.is_symlink()
    assert (real.read_bytes(), real.stat().st_mode & 0o777) == (b"nytt", 0o600)
