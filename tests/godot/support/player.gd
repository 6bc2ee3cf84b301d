## A body that a GoldSrcMover3D moves, with the input as properties. It looks along +x.
class_name Player
extends CharacterBody3D

const HALF_WIDTH := 16 * Suite.UNIT
const HALF_HEIGHT := 36 * Suite.UNIT
const FORWARD := Vector2(0, -1)

var mover := GoldSrcMover3D.new()
var pitch := 0.0
var yaw := -90.0
var stick := Vector2.ZERO
var jump := false
var duck := false


static func add(level: Level, centre: Vector3) -> Player:
	var player := Player.new()
	player.add_child(player.mover)
	return level.add(player, Level.box(player.mover.hull_size), Transform3D(Basis(), centre))


func view() -> Basis:
	return Basis.from_euler(Vector3(deg_to_rad(pitch), deg_to_rad(yaw), 0))


## Where nothing else moves, many ticks can run in one frame.
func tick(count := 1) -> void:
	for i in count:
		mover.move(Suite.TICK, view(), stick, jump, duck)


func feet() -> float:
	return global_position.y - mover.hull_size.y / 2
