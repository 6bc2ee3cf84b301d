## Runs when the editor opens its scene. It reads the warnings and the help from the editor's own panels.
@tool
extends Node3D

var _passed := 0
var _failed := 0


func _ready() -> void:
	if not Engine.is_editor_hint() or "res://editor/editor.tscn" not in OS.get_cmdline_args():
		return
	await _check_warning("Orphan", "The parent must be")
	await _check_warning("Swimmer", "needs an enabled CollisionShape3D")
	($Body/Collider as CollisionShape3D).shape = CapsuleShape3D.new()
	await _check_warning("Swimmer", "")
	($Body/Mover as GoldSrcMover3D).half_width = 0
	await _check_warning("Mover", "half_width must be above 0")
	($Lake as Water3D).collision_layer = 0
	await _check_warning("Lake", "no collision layer")

	await _check_help("Swimmer3D", "How quickly the water slows the body")
	await _check_help("GoldSrcMover3D", "Highest step that is walked up")
	await _check_help("Water3D", "Seconds from one crest to the next")
	print("%d passed, %d failed" % [_passed, _failed])
	get_tree().quit()


## Empty words mean no warning.
func _check_warning(node_name: String, words: String) -> void:
	await _check_soon("%s warns '%s'" % [node_name, words], func() -> bool:
		var shown := _tooltips_of(node_name)
		return words in shown if words else shown != "?" and "warning" not in shown)


## Godot lays a page out on another thread. Wait for that, so that the next page does not open in the middle of it.
func _check_help(type: String, words: String) -> void:
	var editor := EditorInterface.get_script_editor()
	editor.goto_help("class_name:" + type)
	await _check_soon("the help of " + type, func() -> bool:
		return editor.find_children("", "RichTextLabel", true, false).any(
				func(label: RichTextLabel) -> bool: return words in label.get_parsed_text() and label.is_finished()))


func _check_soon(what: String, holds: Callable) -> void:
	for attempt in 100:
		if holds.call():
			_passed += 1
			return
		await get_tree().create_timer(0.1).timeout
	_failed += 1
	print("FAILED: ", what)


## Of the buttons beside a node in the Scene dock, or "?" if it is not there.
func _tooltips_of(node_name: String) -> String:
	var dock := EditorInterface.get_base_control().find_children("", "SceneTreeDock", true, false)[0]
	for tree: Tree in dock.find_children("", "Tree", true, false):
		var item := tree.get_root()
		while item and item.get_text(0) != node_name:
			item = item.get_next_in_tree()
		if item:
			var tooltips := ""
			for button in item.get_button_count(0):
				tooltips += item.get_button_tooltip_text(0, button)
			return tooltips
	return "?"
