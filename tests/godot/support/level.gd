## Builds the same ground from any kind of shape. The water's surface is at y = 0.
class_name Level
extends Node3D

enum Kind { BOXES, CONVEX, MESH, CSG, HEIGHT_MAP }

const MAP_POINTS := 97
const MAP_CELL := 0.25
const BED := -4.0

var kind := Kind.BOXES
var _csg: CSGCombiner3D
var _faces: PackedVector3Array
var _blocks: Array[Array]


static func box(size: Vector3) -> BoxShape3D:
	var shape := BoxShape3D.new()
	shape.size = size
	return shape


static func capsule(radius := 0.5, height := 2.0) -> CapsuleShape3D:
	var shape := CapsuleShape3D.new()
	shape.radius = radius
	shape.height = height
	return shape


static func at(x: float, y: float, z: float) -> Transform3D:
	return Transform3D(Basis(), Vector3(x, y, z))


func add(node: CollisionObject3D, shape: Shape3D, place := Transform3D()) -> CollisionObject3D:
	var collider := CollisionShape3D.new()
	collider.name = "CollisionShape3D"
	collider.shape = shape
	node.add_child(collider)
	node.transform = place
	add_child(node)
	return node


func add_area(group: String, shape: Shape3D, place: Transform3D) -> Area3D:
	var area := Area3D.new()
	area.add_to_group(group)
	return add(area, shape, place)


func add_lake() -> Water3D:
	return add(Water3D.new(), box(Vector3(200, 10, 200)), at(0, -5, 0))


## Land from x inland, whose top is at this height. Call finish() after the last block.
func land(x: float, top: float, bottom := BED - 1) -> void:
	block(Vector3(30, top - bottom, 60), at(x + 15, (top + bottom) / 2, 0))


## A plane through (x, y) that rises inland at this angle, and ends `length` further on.
func slope(x: float, y: float, degrees: float, length: float) -> void:
	var tilt := Transform3D(Basis(Vector3.BACK, deg_to_rad(degrees)), Vector3(x, y, 0))
	block(Vector3(20, 4, 60), tilt * at(length - 10, -2, 0))


func block(size: Vector3, place: Transform3D) -> void:
	match kind:
		Kind.BOXES:
			add(StaticBody3D.new(), box(size), place)
		Kind.CONVEX:
			var convex := ConvexPolygonShape3D.new()
			convex.points = place * _faces_of(size)
			add(StaticBody3D.new(), convex)
		Kind.MESH:
			_faces.append_array(place * _faces_of(size))
		Kind.CSG:
			_csg = _csg if _csg else CSGCombiner3D.new()
			var part := CSGBox3D.new()
			part.size = size
			part.transform = place
			_csg.add_child(part)
		Kind.HEIGHT_MAP:
			_blocks.append([AABB(-size / 2, size), place])


func finish() -> void:
	match kind:
		Kind.MESH:
			var mesh := ConcavePolygonShape3D.new()
			mesh.set_faces(_faces)
			add(StaticBody3D.new(), mesh)
		Kind.CSG:
			_csg.use_collision = true
			add_child(_csg)
		Kind.HEIGHT_MAP:
			add(StaticBody3D.new(), _height_map(), Transform3D().scaled(Vector3.ONE * MAP_CELL))


func _faces_of(size: Vector3) -> PackedVector3Array:
	var faces: PackedVector3Array
	for axis in 3:
		for side: float in [-1, 1]:
			for corner: Vector2 in [Vector2(-1, -1), Vector2(-1, 1), Vector2(1, 1), Vector2(-1, -1), Vector2(1, 1), Vector2(1, -1)]:
				var point := Vector3.ZERO
				point[axis] = side
				point[(axis + 1) % 3] = corner.x * side
				point[(axis + 2) % 3] = corner.y
				faces.append(point * size / 2)
	return faces


## The top of the blocks, seen from above. A wall becomes a steep face, one cell wide.
func _height_map() -> HeightMapShape3D:
	var heights: PackedFloat32Array
	heights.resize(MAP_POINTS * MAP_POINTS)
	heights.fill(-300 / MAP_CELL)
	for entry in _blocks:
		var bounds: AABB = entry[0]
		var place: Transform3D = entry[1]
		var inverse := place.affine_inverse()
		for i in heights.size():
			var cell := Vector2(i % MAP_POINTS, floorf(i / float(MAP_POINTS))) - Vector2.ONE * (MAP_POINTS - 1) / 2
			var above := Vector3(cell.x * MAP_CELL + 0.001, 20, cell.y * MAP_CELL)
			var hit: Variant = bounds.intersects_segment(inverse * above, inverse * (above + Vector3.DOWN * 40))
			if hit != null:
				var local: Vector3 = hit
				heights[i] = maxf(heights[i], (place * local).y / MAP_CELL)
	var map := HeightMapShape3D.new()
	map.map_width = MAP_POINTS
	map.map_depth = MAP_POINTS
	map.map_data = heights
	return map
