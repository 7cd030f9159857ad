## Godot runs this when it imports the map beside this folder, and the imported scene then has its paint. Daub writes it anew with
## each export. To run an import script of your own afterwards, put its path into next_import_script.txt in this folder.
@tool
extends EditorScenePostImport


func _post_import(scene: Node) -> Object:
	var folder := get_source_file().get_base_dir()
	SplatMaterials.new(folder).install(scene)
	var note := get_source_file().get_basename() + ".splat/next_import_script.txt"
	var next := FileAccess.get_file_as_string(note).strip_edges() if FileAccess.file_exists(note) else ""
	var path := next if next.is_absolute_path() else folder.path_join(next)
	# The path may be the id that an earlier copy of this very script had.
	var is_known := ResourceUID.has_id(ResourceUID.text_to_id(path)) if path.begins_with("uid://") else FileAccess.file_exists(path)
	if next.is_empty() or not is_known or load(path).resource_path.ends_with("/daub_import.gd"):
		return scene
	# Only the script that Godot itself starts can ask get_source_file().
	scene.set_meta("source_file", get_source_file())
	return load(path).new()._post_import(scene)


# #include "splat_materials.gd"
