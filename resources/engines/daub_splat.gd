## Shows the paint of a Daub INCLUDE export in Godot 4.4 or later; earlier versions drop a material's extras.
## It reads records of version 1 and 2. daub_splat_level.gd calls it for you, in the editor too.
## Keep daub_splat.gdshader beside this script, and only one copy of both in a project, since the class name is global.
##
## [codeblock]
## var root: Node = load("res://maps/level.glb").instantiate()
## add_child(root)
## DaubSplat.rebuild_from_extras(root)
## [/codeblock]
@tool
class_name DaubSplat
extends RefCounted

const SHADER: Shader = preload("daub_splat.gdshader")
const MAX_LAYERS := 8
## The Compatibility renderer keeps the rest of the 16 that WebGL 2 and OpenGL 3.3 promise.
const FREE_SAMPLERS := 7
## What the shader takes for the slice of the first layer's own sampler.
const FIRST_OWN_SLICE := 1000
## In the order of [enum BaseMaterial3D.TextureFilter].
const FILTERS: Array[String] = [
	"nearest", "linear", "nearest_mipmap", "linear_mipmap", "nearest_mipmap_anisotropic", "linear_mipmap_anisotropic",
]

var _folder := ""
var _images := {}
var _textures := {}
var _shaders := {}
var _materials := {}
var _mask_arrays := {}
## One for each surface, since each has its own place in the level.
var _installed: Array[ShaderMaterial] = []
## The slice in [member _maps] of each path. The array is filled once all materials have asked for theirs.
var _slices := {}
var _maps := Texture2DArray.new()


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
	var count := builder._rebuild(root, Transform3D.IDENTITY)
	var images: Array[Image] = []
	for map: String in builder._slices:
		images.append(builder._image(map))
	if not images.is_empty():
		builder._stack(images, Image.FORMAT_RGBA8, builder._maps)
		for material in builder._installed:
			material.set_shader_parameter("layer_maps", builder._maps)
	return count


func _rebuild(node: Node, level_from_node: Transform3D) -> int:
	var count := 0
	var instance := node as MeshInstance3D
	if instance != null and instance.mesh is ArrayMesh:
		for surface in instance.mesh.get_surface_count():
			var material := _material_for(instance.mesh as ArrayMesh, surface)
			if material != null:
				material = material.duplicate()
				_installed.append(material)
				material.set_shader_parameter("level_from_object", Projection(level_from_node))
				instance.set_surface_override_material(surface, material)
				count += 1
	for child in node.get_children():
		count += _rebuild(child, level_from_node * child.transform if child is Node3D else level_from_node)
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
	if not int(record.get("version", 0)) in [1, 2]:
		return _give_up(base, "its record's version is not known")

	# Godot puts TEXCOORD_2 and 3 into CUSTOM0, 4 and 5 into CUSTOM1, and 6 and 7 into CUSTOM2.
	var uv_defines := []
	for key: String in ["mask_uv", "planar_uv", "decal_uv", "tiling_uv"]:
		if key == "tiling_uv" and not record.has(key):
			continue
		var uv_set := String(record.get(key, record.get("mask_uv", "TEXCOORD_2"))).get_slice("_", 1).to_int()
		var custom := (uv_set >> 1) - 1
		if custom < 0 or custom > 2 or (mesh.surface_get_format(surface) & (Mesh.ARRAY_FORMAT_CUSTOM0 << custom)) == 0:
			return _give_up(base, "its mesh has no TEXCOORD_%d" % uv_set)
		uv_defines.append("%s CUSTOM%d.%s" % [key.to_upper(), custom, "xy" if uv_set % 2 == 0 else "zw"])
	if not _materials.has(base):
		_materials[base] = _build(base, record, uv_defines)
	return _materials[base]


func _build(base: BaseMaterial3D, record: Dictionary, uv_defines: Array) -> ShaderMaterial:
	var is_atlas := int(record["version"]) == 2
	var layers: Array = record.get("layers", []).filter(func(layer: Dictionary) -> bool: return layer.get("mask", "") != "" or layer.has("weight"))
	layers = layers.slice(0, MAX_LAYERS)
	var decal: String = record.get("decal", "")
	var relief: Array = record.get("decal_relief", [])
	var mask_paths := layers.map(func(layer: Dictionary) -> String: return layer.get("mask", "")).filter(func(path: String) -> bool: return path != "")
	var paths := mask_paths + relief + [decal]
	for layer in layers:
		paths += [layer.get("texture", ""), layer.get("relief_texture", ""), layer.get("finish_texture", "")]
	for path in paths:
		if path != "" and _image(path) == null:
			return _give_up(base, "%s cannot be read" % path)

	var switches := _switches_of(base)
	switches["HAS_DECAL"] = decal != ""
	switches["HAS_DECAL_RELIEF"] = not relief.is_empty()
	# The base colour, the masks and the layers' maps always have one each.
	var spare := FREE_SAMPLERS - 3
	for sampler in ["HAS_DECAL", "HAS_FINISH", "HAS_NORMALS", "HAS_EMISSION", "HAS_DECAL_RELIEF", "HAS_OCCLUSION"]:
		switches[sampler] = switches[sampler] and spare > 0
		spare -= int(switches[sampler])
	var own_textures := mini(spare, layers.size())

	var material := ShaderMaterial.new()
	material.resource_name = base.resource_name
	material.render_priority = base.render_priority
	material.shader = _shader_for(base, switches, ["LAYERS %d" % layers.size(), "OWN_TEXTURES %d" % own_textures] + uv_defines)
	_copy_base(material, base)
	for index in layers.size():
		_set_layer(material, index, layers[index], index < own_textures, is_atlas, mask_paths.find(layers[index].get("mask", "")))
	if not mask_paths.is_empty():
		material.set_shader_parameter("masks", _mask_array(mask_paths))
	if not relief.is_empty():
		material.set_shader_parameter("decal_relief", _mask_array(relief))
	if is_atlas:
		material.set_shader_parameter("last_mips", Vector2(2, 4))
	if decal != "":
		material.set_shader_parameter("decal", _texture(decal))
	var rect: Array = record.get("decal_rect", [])
	if rect.size() == 4:
		material.set_shader_parameter("decal_rect", Vector4(rect[0], rect[1], rect[2], rect[3]))
	return material


func _switches_of(base: BaseMaterial3D) -> Dictionary:
	return {
		"DOUBLE_SIDED": base.cull_mode == BaseMaterial3D.CULL_DISABLED,
		"UNLIT": base.shading_mode == BaseMaterial3D.SHADING_MODE_UNSHADED,
		"CUT_OUT": base.transparency == BaseMaterial3D.TRANSPARENCY_ALPHA_SCISSOR,
		"BLENDED": base.transparency in [BaseMaterial3D.TRANSPARENCY_ALPHA, BaseMaterial3D.TRANSPARENCY_ALPHA_DEPTH_PRE_PASS],
		"VERTEX_COLORS": base.vertex_color_use_as_albedo,
		"HAS_FINISH": base.roughness_texture != null,
		"HAS_NORMALS": base.normal_enabled,
		"HAS_EMISSION": base.emission_enabled,
		"HAS_OCCLUSION": base.ao_enabled,
	}


## Render modes cannot be uniforms, so the shader is compiled for each mix that is met.
func _shader_for(base: BaseMaterial3D, switches: Dictionary, values: Array) -> Shader:
	var defines := PackedStringArray(values + [
		"CONFIGURED",
		"BASE_SAMPLER filter_%s, repeat_%s" % [FILTERS[base.texture_filter], "enable" if base.texture_repeat else "disable"],
	])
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


func _set_layer(material: ShaderMaterial, index: int, layer: Dictionary, has_own_texture: bool, is_atlas: bool, mask_slice: int) -> void:
	var color: Array = layer.get("color", [1, 1, 1, 1])
	var rows: Array = layer.get("planar_uv", [[1, 0, 0], [0, 1, 0]])
	var scale: float = layer.get("uv_scale", 1.0)
	# In version 1, the scale already holds the size.
	var size: float = layer.get("size", 0.0) if is_atlas else 0.0
	var tiling := _tiling_of(layer) if is_atlas else (2 if layer.get("triplanar", false) else 0)
	# The rows hold the scale, unless the layer may be triplanar, which does not go through them.
	var turn_scale := scale / (size if size > 0.0 else 1.0) if is_atlas or tiling == 2 else 1.0
	scale = 1.0 if is_atlas else scale
	var radians := deg_to_rad(layer.get("rotation", 0.0))
	var offset: Array = layer.get("offset", [0, 0])
	var maps: Array = layer.get("maps", [])
	var texture: String = layer.get("texture", "")
	var prefix := "layer%d_" % (index + 1)
	if has_own_texture and texture != "":
		material.set_shader_parameter(prefix + "texture", _texture(texture))
	material.set_shader_parameter(prefix + "color", Color(color[0], color[1], color[2], color[3] if color.size() > 3 else 1.0))
	material.set_shader_parameter(prefix + "finish", Vector3(layer.get("roughness", 0.8), layer.get("softness", 0.0), float(layer.has("planar_uv"))))
	material.set_shader_parameter(prefix + "u", Vector3(rows[0][0], rows[0][1], rows[0][2]) * scale)
	material.set_shader_parameter(prefix + "v", Vector3(rows[1][0], rows[1][1], rows[1][2]) * scale)
	material.set_shader_parameter(prefix + "more", PackedVector4Array([
		Vector4(layer.get("metallic", 0.0), layer.get("height_blend", 0.0), layer.get("normal_strength", 1.0), layer.get("variation", 0.0)),
		Vector4(offset[0], offset[1], tiling, layer.get("weight", 0.0)),
		Vector4(cos(radians), -sin(radians), sin(radians), cos(radians)) * turn_scale,
		Vector4(float("normal" in maps), float("height" in maps), float("occlusion" in maps), float(size > 0.0)),
		Vector4(FIRST_OWN_SLICE + index if has_own_texture else _slice_of(texture),
				_slice_of(layer.get("relief_texture", "")), _slice_of(layer.get("finish_texture", "")), mask_slice),
	]))


## As SplatLayer numbers it.
func _tiling_of(layer: Dictionary) -> int:
	var scale: float = layer.get("uv_scale", 1.0)
	var repeats_with_uvs := scale == roundf(scale) and ["size", "rotation", "variation"].all(func(key: String) -> bool: return layer.get(key, 0.0) == 0.0)
	return {"uv": 0, "planar": 1, "triplanar": 2}.get(layer.get("tiling"), 4 if repeats_with_uvs else 3)


func _mask_array(paths: Array) -> Texture2DArray:
	if not _mask_arrays.has(paths):
		var images: Array[Image] = []
		images.assign(paths.map(_image))
		_mask_arrays[paths] = _stack(images, Image.FORMAT_R8, Texture2DArray.new())
	return _mask_arrays[paths]


func _slice_of(path: String) -> int:
	return -1 if path == "" else _slices.get_or_add(path, _slices.size())


## Fills [param array] with copies of the images, at the size of the largest. Arrays keep the shader within the number of
## samplers that it may have.
func _stack(images: Array[Image], format: Image.Format, array: Texture2DArray) -> Texture2DArray:
	var size := Vector2i.ONE
	for image in images:
		size = size.max(image.get_size())
	var slices: Array[Image] = []
	for image in images:
		var slice: Image = image.duplicate()
		slice.convert(format)
		slice.resize(size.x, size.y)
		slice.generate_mipmaps()
		slices.append(slice)
	array.create_from_images(slices)
	return array


func _image(path: String) -> Image:
	if not _images.has(path):
		_images[path] = _read(path)
	return _images[path]


## A file within the project has been imported; any other is read as it is. Null if it cannot be read.
func _read(path: String) -> Image:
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
		var image: Image = _image(path).duplicate()
		image.convert(Image.FORMAT_RGBA8)
		image.generate_mipmaps()
		_textures[path] = ImageTexture.create_from_image(image)
	return _textures[path]


func _give_up(base: Material, reason: String) -> ShaderMaterial:
	push_warning("DaubSplat: \"%s\" has no paint: %s." % [base.resource_name, reason])
	return null
