from companion_api.api.page import without_comments


def test_only_comments_on_lines_of_their_own_are_dropped_and_lines_keep_their_numbers():
    kept = [b'const url = "http://a"; // why', b"/** @type {A} */ let a; /* b */", b"const glob = `/*`;"]
    source = b"\n".join([b"// heading", kept[0], b"  /**", b"   * @param a", b"   */", *kept[1:]])
    assert without_comments(source).split(b"\n") == [b"", kept[0], b"", b"", b"", *kept[1:]]
