## Each method whose name starts with "test_" runs on a new node.
class_name Suite
extends Node

const TICK := 1.0 / 60
const UNIT := 0.0254

var errors: ErrorLog
var failures: PackedStringArray
var checks := 0


func check(holds: bool, what: String) -> void:
	checks += 1
	if not holds:
		failures.append(what)


func check_near(value: float, expected: float, tolerance: float, what: String) -> void:
	check(absf(value - expected) <= tolerance, "%s is %f, not %f" % [what, value, expected])


## Checks that exactly one error was printed since the last call, with these words in it.
func check_error(words: String) -> void:
	var printed := errors.take()
	check(printed.size() == 1 and words in printed[0], "expected '%s', got %s" % [words, printed])


func frames(count: int) -> void:
	for i in count:
		await get_tree().physics_frame


func hold_until(action: String, is_done: Callable) -> void:
	Input.action_press(action)
	for frame in 600:
		await frames(1)
		if is_done.call():
			break
	Input.action_release(action)
	check(is_done.call() as bool, "holding %s did not get there" % action)


## A level with a physics space of its own, so that many can run at once.
func new_level(kind := Level.Kind.BOXES) -> Level:
	var viewport := SubViewport.new()
	viewport.own_world_3d = true
	viewport.size = Vector2i(2, 2)
	var level := Level.new()
	level.kind = kind
	viewport.add_child(level)
	add_child(viewport)
	return level


## Records the names of a node's signals, in the order emitted.
func record(node: Node) -> Array[String]:
	var heard: Array[String] = []
	for described in ClassDB.class_get_signal_list(node.get_class(), true):
		var signal_name: String = described.name
		if signal_name != "touched":
			node.connect(signal_name, func(..._arguments: Array) -> void: heard.append(signal_name))
	return heard
