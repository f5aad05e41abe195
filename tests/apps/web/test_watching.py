from nucleum.apps.web.watching import stirrings


def test_a_file_that_an_editor_replaces_is_told_of(tmp_path):
    (pack := tmp_path / "mine.yaml").write_text("old")
    watch = stirrings([tmp_path, tmp_path / "gone"], seconds=30)
    next(watch)
    (draft := tmp_path / "draft").write_text("new")
    draft.replace(pack)
    assert any(watch)
