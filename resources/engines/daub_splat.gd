## Shows the paint of a Daub INCLUDE export that a game reads at run time, in Godot 4.4 or later. A map that Godot's editor has
## imported is painted already, and does not need this. Keep only one copy in a project, since the class name is global.
##
## [codeblock]
## var gltf := GLTFDocument.new()
## var state := GLTFState.new()
## gltf.append_from_file("user://maps/level.glb", state)
## var root := gltf.generate_scene(state)
## DaubSplat.rebuild_from_extras(root, "user://maps/level.glb")
## add_child(root)
## [/codeblock]
@tool
class_name DaubSplat
extends RefCounted


## Gives each surface under [param root] that has a record a splat material, and returns how many have one.
## [param glb_path] is needed where the scene does not come straight from its .glb.
## A record that cannot be followed leaves its base material, and a warning.
static func rebuild_from_extras(root: Node, glb_path: String = "") -> int:
	var path := root.scene_file_path if glb_path.is_empty() else glb_path
	if path.is_empty():
		push_warning("Daub: pass the path of the .glb, so that its sidecars can be found.")
		return 0
	return SplatMaterials.new(path.get_base_dir()).install(root)


# #include "splat_materials.gd"
