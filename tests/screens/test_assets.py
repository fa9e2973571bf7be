from app.screens.assets import imported_by


def test_what_scripts_import_is_found_through_other_modules_and_listed_once():
    found = imported_by(("duel/show", "performer"))

    assert {"rivals/board.js", "js/effects.js"} <= set(found)
    assert "js/performer.js" not in found
    assert len(found) == len(set(found))
    assert "js/moves.js" in imported_by(("duel/show",))
