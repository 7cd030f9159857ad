## Shows each map of a job in turn, saves its albedo, normals, roughness and glow as pictures, and prints what it finds in it.
extends Node3D

## It goes at the end of each fragment(), and shows what the engine was about to light.
const ENDING := """
	vec3 world_normal = normalize((INV_VIEW_MATRIX * vec4(NORMAL, 0.0)).xyz);
	vec4 shown = vec4(test_channel == 1 ? world_normal * 0.5 + 0.5 : vec3(ROUGHNESS), 1.0);
	shown = test_channel == 3 ? FROM_ENGINE(vec4(EMISSION, 1.0)) : shown;
	EMISSION = test_channel == 0 ? ALBEDO : TO_ENGINE(decoded(shown).rgb);
	ALBEDO = vec3(0.0);
	SPECULAR = 0.0;
}
"""


func _ready() -> void:
	var job: Dictionary = JSON.parse_string(OS.get_cmdline_user_args()[0])
	var camera := Camera3D.new()
	add_child(camera)
	camera.fov = 50
	get_viewport().msaa_3d = Viewport.MSAA_4X if job.get("multisamples", false) else Viewport.MSAA_DISABLED
	camera.look_at_from_position(Vector3(job.eye[0], job.eye[1], job.eye[2]), Vector3(job.target[0], job.target[1], job.target[2]))
	var facts := {}
	for map_name: String in job.maps:
		var path: String = job.maps[map_name]
		var level: Node = load(path).instantiate() if path.begins_with("res://") else _read(path)
		add_child(level)
		facts[map_name] = await _show(level, job.folder.path_join(map_name))
		# The map is moved and turned first.
		var underfoot: Node3D = level.find_child("Underfoot", true, false)
		level.transform = Transform3D(Basis.from_euler(Vector3(0.3, 2, 0)), Vector3(30, 4, -7))
		facts[map_name].underfoot = [] if underfoot == null else job.points.map(func(point: Array) -> String:
			return underfoot.layer_at(level.to_global(Vector3(point[0], point[1] - 0.01, point[2])), level.basis.y))
		level.free()
	print("FACTS ", JSON.stringify(facts))
	get_tree().quit()


func _read(path: String) -> Node:
	var gltf := GLTFDocument.new()
	var state := GLTFState.new()
	gltf.append_from_file(path, state)
	var level := gltf.generate_scene(state)
	DaubSplat.rebuild_from_extras(level, path)
	return level


func _show(level: Node, stem: String) -> Dictionary:
	var facts := {lods = 0, roundedSurfaces = 0, compressed = [], marks = level.find_children("Mark", "", true, false).size()}
	var materials: Array[ShaderMaterial] = []
	for node: MeshInstance3D in level.find_children("*", "MeshInstance3D", true, false):
		for surface in node.mesh.get_surface_count():
			facts.lods += RenderingServer.mesh_get_surface(node.mesh.get_rid(), surface).get("lods", []).size()
			facts.roundedSurfaces += int(node.mesh.surface_get_format(surface) & Mesh.ARRAY_FLAG_COMPRESS_ATTRIBUTES != 0)
			var material := node.get_active_material(surface)
			if material is ShaderMaterial:
				materials.append(material)
				var colors: TextureLayered = material.get_shader_parameter("layer_colors")
				facts.compressed.append(colors != null and colors.get_format() >= Image.FORMAT_DXT1)
			else:
				material.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
				if material.albedo_texture != null:
					facts.compressed.append(material.albedo_texture.get_image().is_compressed())
	for material in materials:
		var code := material.shader.code
		if not "test_channel" in code:
			material.shader.code = code.left(code.rfind("}")).replace("void vertex()", "uniform int test_channel;\nvoid vertex()") + ENDING
	for channel in 4:
		for material in materials:
			material.set_shader_parameter("test_channel", channel)
		await RenderingServer.frame_post_draw
		await RenderingServer.frame_post_draw
		get_viewport().get_texture().get_image().save_png("%s%d.png" % [stem, channel])
	return facts
