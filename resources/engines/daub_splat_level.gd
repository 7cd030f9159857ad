## Shows the paint of each Daub export under this node, in the game and in Godot's editor.
## Put this script on a Node3D, and drag the .glb into the scene as its child.
@tool
extends Node3D

## Only for a child that is no longer the .glb's own scene, such as an inherited one.
@export_file("*.glb") var glb_path := ""


func _ready() -> void:
	# A reimport puts a new child in the place of the old.
	child_entered_tree.connect(_paint, CONNECT_DEFERRED)
	for child in get_children():
		_paint(child)


func _paint(child: Node) -> void:
	if child.scene_file_path.ends_with(".glb"):
		DaubSplat.rebuild_from_extras(child)
	elif not glb_path.is_empty():
		DaubSplat.rebuild_from_extras(child, ResourceUID.get_id_path(ResourceUID.text_to_id(glb_path)) if glb_path.begins_with("uid://") else glb_path)
