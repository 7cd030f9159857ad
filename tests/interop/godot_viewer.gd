## Loads the map of job.json through Daub's loader, and prints its albedo, normals and roughness as data URLs.
extends Node3D

## It goes at the end of each fragment(), and shows what the engine was about to light.
const ENDING := """
	vec3 world_normal = normalize((INV_VIEW_MATRIX * vec4(NORMAL, 0.0)).xyz);
	EMISSION = test_channel == 0 ? ALBEDO : (test_channel == 1 ? world_normal * 0.5 + 0.5 : vec3(ROUGHNESS));
	ALBEDO = vec3(0.0);
	SPECULAR = 0.0;
}
"""


func _ready() -> void:
	var job: Dictionary = JSON.parse_string(FileAccess.get_file_as_string("res://job.json"))
	var gltf := GLTFDocument.new()
	var state := GLTFState.new()
	gltf.append_from_file(job.map, state)
	var level := gltf.generate_scene(state)
	var holder: Node3D = load("res://daub_splat_level.gd").new()
	holder.glb_path = job.map
	holder.add_child(level)
	add_child(holder)

	var materials: Array[ShaderMaterial] = []
	for mesh: MeshInstance3D in level.find_children("*", "MeshInstance3D", true, false):
		for surface in mesh.get_surface_override_material_count():
			if mesh.get_surface_override_material(surface) != null:
				materials.append(mesh.get_surface_override_material(surface))
	for material in materials:
		var code := material.shader.code
		if not "test_channel" in code:
			material.shader.code = code.left(code.rfind("}")).replace("void vertex()", "uniform int test_channel;\nvoid vertex()") + ENDING

	var camera := Camera3D.new()
	add_child(camera)
	camera.fov = 50
	camera.look_at_from_position(Vector3(job.eye[0], job.eye[1], job.eye[2]), Vector3(job.target[0], job.target[1], job.target[2]))
	for channel in 3:
		for material in materials:
			material.set_shader_parameter("test_channel", channel)
		await RenderingServer.frame_post_draw
		await RenderingServer.frame_post_draw
		print("data:image/png;base64,", Marshalls.raw_to_base64(get_viewport().get_texture().get_image().save_png_to_buffer()))
