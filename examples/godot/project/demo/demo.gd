## Tab swaps the two ready players.
extends Node3D

const PLAYERS: Array[PackedScene] = [
	preload("res://addons/watermove/third_person_player.tscn"),
	preload("res://addons/watermove/first_person_player.tscn"),
]
const KEYS := "Click to look around.  WASD move,  Space jump or rise,  Ctrl duck or dive,  Tab other player,  Esc free the mouse"

var player: CharacterBody3D
var _chosen := 0

@onready var _label: Label = $Label


func _ready() -> void:
	_spawn(($Start as Node3D).position)


func _unhandled_key_input(event: InputEvent) -> void:
	if event.is_action_pressed("ui_focus_next"):
		_chosen = 1 - _chosen
		var place := player.position + Vector3.UP * 0.3
		player.free()
		_spawn(place)


func _process(_delta: float) -> void:
	if player.position.y < -20:
		player.position = ($Start as Node3D).position
	_label.text = "%s,  %.1f m/s\n%s" % [_describe_player(), player.velocity.length(), KEYS]


func _spawn(place: Vector3) -> void:
	player = PLAYERS[_chosen].instantiate()
	player.position = place
	add_child(player)


func _describe_player() -> String:
	var swimmer: Swimmer3D = player.get_node_or_null("Swimmer3D")
	if swimmer:
		return "Swimmer3D: %s" % ["dry", "wading", "swimming", "climbing"][swimmer.mode]
	return "GoldSrcMover3D: water level %d" % (player.get_node("GoldSrcMover3D") as GoldSrcMover3D).water_level
