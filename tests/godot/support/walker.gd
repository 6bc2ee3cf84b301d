## Adds a body that runs the character script of docs/godot.md, which run.sh copies out of that page.
class_name Walker

const SCRIPT := preload("res://from_docs/character.gd")


## It looks along +x, turned by `degrees`. The input actions move every walker at once.
static func add(level: Level, centre: Vector3, shape: Shape3D = Level.capsule(), degrees := 0.0) -> CharacterBody3D:
	var body: CharacterBody3D = SCRIPT.new()
	var swimmer := Swimmer3D.new()
	swimmer.name = "Swimmer3D"
	body.add_child(swimmer)
	return level.add(body, shape, Transform3D(Basis(Vector3.UP, deg_to_rad(degrees - 90)), centre))


static func swimmer_of(body: Node) -> Swimmer3D:
	return body.get_node("Swimmer3D")
