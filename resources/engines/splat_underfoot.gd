## Says which layer of a Daub map lies at a ray's hit, for footsteps and grip.
@tool
extends Node3D

## The unpacked underfoot.bin.
@export_storage var _bytes: PackedByteArray
var _names := []


## The name of the layer at a point of the map, or "" where it is bare. Both vectors are global, as a ray's hit has them.
func layer_at(point: Vector3, normal: Vector3) -> String:
	var way := (global_basis.transposed() * normal).normalized()
	var origin := Vector3(_bytes.decode_float(0), _bytes.decode_float(4), _bytes.decode_float(8))
	var cell := Vector3i(((to_local(point) - origin) / _bytes.decode_float(12) + 0.75 * way).floor())
	var outwards := Vector3i.ZERO
	outwards[way.abs().max_axis_index()] = int(signf(way[way.abs().max_axis_index()]))
	if _names.is_empty():
		_names = ["", ""] + JSON.parse_string(_bytes.slice(_start_of_brick(_bytes.decode_u32(20))).get_string_from_utf8())
	for step: int in [0, -1, 1]:
		var value := _value_at(cell + outwards * step)
		if value > 0:
			return _names[value]
	return ""


func _start_of_brick(number: int) -> int:
	return 24 + (8 << _bytes.decode_u32(16)) + 64 * number


func _value_at(cell: Vector3i) -> int:
	if cell != cell.clampi(0, 4095):
		return 0
	var key := 1 + (cell.x >> 2) + ((cell.y >> 2) << 10) + ((cell.z >> 2) << 20)
	var slot_bits := _bytes.decode_u32(16)
	var slot := (key * 2654435761 & 0xFFFFFFFF) >> (32 - slot_bits)
	while _bytes.decode_u32(24 + 8 * slot) != 0:
		if _bytes.decode_u32(24 + 8 * slot) == key:
			return _bytes[_start_of_brick(_bytes.decode_u32(28 + 8 * slot)) + (cell.x & 3) + 4 * (cell.y & 3) + 16 * (cell.z & 3)]
		slot = (slot + 1) % (1 << slot_bits)
	return 0
