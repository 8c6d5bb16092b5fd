import pickle
from hashlib import sha256

from pnp.writing import spool, write_files


def test_large_data_waits_on_disk_and_arrives_whole(tmp_path, monkeypatch):
    monkeypatch.setattr(spool, "_MOST_IN_MEMORY", 100)
    content = bytes(range(256))
    assert spool.spooled(lambda file: file.write(content[:100])) == content[:100]
    large = spool.spooled(lambda file: file.write(content))
    assert not isinstance(large, bytes)
    assert spool.digest(large) == sha256(content).hexdigest()
    assert pickle.loads(pickle.dumps(large)) == content
    write_files(tmp_path, {"a.pdf": large})
    assert (tmp_path / "a.pdf").read_bytes() == content
