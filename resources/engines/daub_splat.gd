## Shows the paint of a Daub INCLUDE export in Godot 4.4 or later; earlier versions drop a material's extras.
## Keep daub_splat.gdshader beside this script, and only one copy of both in a project, since the class name is global.
##
## [codeblock]
## var root: Node = load("res://maps/level.glb").instantiate()
## add_child(root)
## DaubSplat.rebuild_from_extras(root)
## [/codeblock]
class_name DaubSplat
extends RefCounted

const SHADER: Shader = preload("daub_splat.gdshader")
const MAX_LAYERS := 8
## In the order of [enum BaseMaterial3D.TextureFilter].
const FILTERS: Array[String] = [
	"nearest", "linear", "nearest_mipmap", "linear_mipmap", "nearest_mipmap_anisotropic", "linear_mipmap_anisotropic",
]

var _folder := ""
var _textures := {}
var _shaders := {}
var _materials := {}


## Gives each surface under [param root] that has a record a splat material, and returns how many got one.
## [param glb_path] is needed where the scene does not come straight from its .glb.
## A record that cannot be followed leaves its base material, and a warning.
static func rebuild_from_extras(root: Node, glb_path: String = "") -> int:
	var path := root.scene_file_path if glb_path.is_empty() else glb_path
	if path.is_empty():
		push_warning("DaubSplat: pass the path of the .glb, so that its sidecars can be found.")
		return 0
	var builder := DaubSplat.new()
	builder._folder = path.get_base_dir()
	return builder._rebuild(root)


func _rebuild(node: Node) -> int:
	var count := 0
	var instance := node as MeshInstance3D
	if instance != null and instance.mesh is ArrayMesh:
		for surface in instance.mesh.get_surface_count():
			var material := _material_for(instance.mesh as ArrayMesh, surface)
			if material != null:
				instance.set_surface_override_material(surface, material)
				count += 1
	for child in node.get_children():
		count += _rebuild(child)
	return count


func _material_for(mesh: ArrayMesh, surface: int) -> ShaderMaterial:
	var base := mesh.surface_get_material(surface) as BaseMaterial3D
	if base == null:
		return null
	var extras: Variant = base.get_meta("extras", {})
	var records: Variant = extras.get("poi_splat") if extras is Dictionary else null
	if not records is Array or records.is_empty():
		return null
	var record: Dictionary = records[0]
	if int(record.get("version", 0)) != 1:
		return _give_up(base, "its record's version is not known")

	# Godot puts TEXCOORD_2 and 3 into CUSTOM0, 4 and 5 into CUSTOM1, and 6 and 7 into CUSTOM2.
	var uv_set := String(record.get("mask_uv", "TEXCOORD_2")).get_slice("_", 1).to_int()
	var custom := (uv_set >> 1) - 1
	if custom < 0 or custom > 2 or (mesh.surface_get_format(surface) & (Mesh.ARRAY_FORMAT_CUSTOM0 << custom)) == 0:
		return _give_up(base, "its mesh has no TEXCOORD_%d" % uv_set)
	if not _materials.has(base):
		_materials[base] = _build(base, record, "CUSTOM%d.%s" % [custom, "xy" if uv_set % 2 == 0 else "zw"])
	return _materials[base]


func _build(base: BaseMaterial3D, record: Dictionary, mask_uv: String) -> ShaderMaterial:
	var layers: Array = record.get("layers", []).filter(func(layer: Dictionary) -> bool: return layer.get("mask", "") != "")
	layers = layers.slice(0, MAX_LAYERS)
	var decal: String = record.get("decal", "")
	var paths := [decal]
	var masks: Array[Image] = []
	for layer in layers:
		paths.append(layer.get("texture", ""))
		masks.append(_image(layer["mask"]))
		if masks.back() == null:
			return _give_up(base, "%s cannot be read" % layer["mask"])
	for path in paths:
		if path != "" and _texture(path) == null:
			return _give_up(base, "%s cannot be read" % path)

	var material := ShaderMaterial.new()
	material.resource_name = base.resource_name
	material.render_priority = base.render_priority
	material.shader = _shader_for(base, layers.size(), mask_uv)
	_copy_base(material, base)
	if not layers.is_empty():
		_set_layers(material, layers)
		material.set_shader_parameter("masks", _stack(masks))
	if decal != "":
		material.set_shader_parameter("decal", _texture(decal))
	var rect: Array = record.get("decal_rect", [])
	if rect.size() == 4:
		material.set_shader_parameter("decal_rect", Vector4(rect[0], rect[1], rect[2], rect[3]))
	return material


## Render modes cannot be uniforms, so the shader is compiled for each mix that is met.
func _shader_for(base: BaseMaterial3D, layer_count: int, mask_uv: String) -> Shader:
	var defines := PackedStringArray([
		"CONFIGURED", "LAYERS %d" % layer_count, "MASK_UV " + mask_uv,
		"BASE_SAMPLER filter_%s, repeat_%s" % [FILTERS[base.texture_filter], "enable" if base.texture_repeat else "disable"],
	])
	var switches := {
		"DOUBLE_SIDED": base.cull_mode == BaseMaterial3D.CULL_DISABLED,
		"UNLIT": base.shading_mode == BaseMaterial3D.SHADING_MODE_UNSHADED,
		"CUT_OUT": base.transparency == BaseMaterial3D.TRANSPARENCY_ALPHA_SCISSOR,
		"BLENDED": base.transparency in [BaseMaterial3D.TRANSPARENCY_ALPHA, BaseMaterial3D.TRANSPARENCY_ALPHA_DEPTH_PRE_PASS],
		"VERTEX_COLORS": base.vertex_color_use_as_albedo,
		"HAS_NORMALS": base.normal_enabled,
		"HAS_EMISSION": base.emission_enabled,
		"HAS_OCCLUSION": base.ao_enabled,
	}
	for switch_name in switches:
		if switches[switch_name]:
			defines.append(switch_name)
	var head := "#define " + "\n#define ".join(defines) + "\n"
	if not _shaders.has(head):
		var shader := Shader.new()
		shader.code = head + SHADER.code
		_shaders[head] = shader
	return _shaders[head]


func _copy_base(material: ShaderMaterial, base: BaseMaterial3D) -> void:
	for property in [
		"albedo_color", "albedo_texture", "uv1_scale", "uv1_offset", "roughness", "roughness_texture", "metallic",
		"metallic_specular", "normal_texture", "normal_scale", "emission", "emission_texture",
		"emission_energy_multiplier", "emission_on_uv2", "ao_texture", "ao_on_uv2", "ao_light_affect",
		"alpha_scissor_threshold",
	]:
		material.set_shader_parameter("base_" + property, base.get(property))
	material.set_shader_parameter("base_emission_multiplies", base.emission_operator == BaseMaterial3D.EMISSION_OP_MULTIPLY)


func _set_layers(material: ShaderMaterial, layers: Array) -> void:
	for index in layers.size():
		var layer: Dictionary = layers[index]
		var color: Array = layer.get("color", [1, 1, 1, 1])
		var rows: Array = layer.get("planar_uv", [[1, 0, 0], [0, 1, 0]])
		var planar := 1.0 if layer.has("planar_uv") else 0.0
		var scale: float = layer.get("uv_scale", 1.0)
		var prefix := "layer%d_" % (index + 1)
		if layer.get("texture", "") != "":
			material.set_shader_parameter(prefix + "texture", _texture(layer["texture"]))
		material.set_shader_parameter(prefix + "color", Color(color[0], color[1], color[2], color[3] if color.size() > 3 else 1.0))
		material.set_shader_parameter(prefix + "finish", Vector3(layer.get("roughness", 0.8), layer.get("softness", 0.0), planar))
		material.set_shader_parameter(prefix + "u", Vector3(rows[0][0], rows[0][1], rows[0][2]) * scale)
		material.set_shader_parameter(prefix + "v", Vector3(rows[1][0], rows[1][1], rows[1][2]) * scale)


## One array holds all masks, which keeps the shader within the number of samplers that it may have.
func _stack(masks: Array[Image]) -> Texture2DArray:
	var size := Vector2i.ONE
	for mask in masks:
		size = size.max(mask.get_size())
	for mask in masks:
		mask.convert(Image.FORMAT_R8)
		mask.resize(size.x, size.y)
		mask.generate_mipmaps()
	var array := Texture2DArray.new()
	array.create_from_images(masks)
	return array


## A file within the project has been imported; any other is read as it is. Null if it cannot be read.
func _image(path: String) -> Image:
	var file := _folder.path_join(path)
	if not ResourceLoader.exists(file):
		return Image.load_from_file(file) if FileAccess.file_exists(file) else null
	var imported := load(file) as Texture2D
	var image: Image = imported.get_image() if imported != null else null
	if image == null or (image.is_compressed() and image.decompress() != OK):
		return null
	image.clear_mipmaps()
	return image


func _texture(path: String) -> Texture2D:
	if not _textures.has(path):
		var image := _image(path)
		if image == null:
			return null
		image.convert(Image.FORMAT_RGBA8)
		image.generate_mipmaps()
		_textures[path] = ImageTexture.create_from_image(image)
	return _textures[path]


func _give_up(base: Material, reason: String) -> ShaderMaterial:
	push_warning("DaubSplat: \"%s\" has no paint: %s." % [base.resource_name, reason])
	return null
