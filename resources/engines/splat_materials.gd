const SHADER := r"""
# #include "splat.gdshader"
"""

const UNDERFOOT := r"""
# #include "splat_underfoot.gd"
"""


## Makes the materials for the records of one map.
class SplatMaterials:
	## The Compatibility renderer keeps the rest of the 16 samplers that OpenGL 3.3 promises. The masks and maps take three of these.
	const FREE_SAMPLERS := 7
	## In the order of [enum BaseMaterial3D.TextureFilter].
	const FILTERS: Array[String] = [
		"nearest", "linear", "nearest_mipmap", "linear_mipmap", "nearest_mipmap_anisotropic", "linear_mipmap_anisotropic",
	]
	## A layer with any of these fields needs the longer blend.
	const EFFECTS: Array[String] = ["blend", "channels", "hue", "saturation", "brightness", "contrast", "roughness_range", "emission"]
	const BASE_PROPERTIES: Array[String] = [
		"albedo_color", "albedo_texture", "uv1_scale", "uv1_offset", "roughness", "roughness_texture", "metallic",
		"metallic_specular", "normal_texture", "normal_scale", "emission", "emission_texture",
		"emission_energy_multiplier", "emission_on_uv2", "ao_texture", "ao_on_uv2", "ao_light_affect", "alpha_scissor_threshold",
	]

	var _files: SplatFiles
	var _shaders := {}
	## By base material and place in the level, since triplanar layers follow that place.
	var _materials := {}
	## For records without arrays: the files of all their colours, and of all their other maps.
	var _color_paths := []
	var _data_paths := []

	func _init(folder: String) -> void:
		_files = SplatFiles.new(folder)

	## Returns how many surfaces under [param root] have paint.
	func install(root: Node) -> int:
		var surfaces := _painted_surfaces(root, Transform3D.IDENTITY)
		for surface in surfaces:
			for layer: Dictionary in surface.record.get("layers", []) if not surface.record.has("arrays") else []:
				_note_paths(_color_paths, [layer.get("texture", ""), layer.get("emission_texture", "")])
				_note_paths(_data_paths, [layer.get("relief_texture", ""), layer.get("finish_texture", "")])
		var count := 0
		for surface in surfaces:
			var key := [surface.base, surface.place]
			if not _materials.has(key):
				_materials[key] = _build(surface.base, surface.record, surface.node.mesh.surface_get_format(surface.index), surface.place)
			if _materials[key] != null:
				surface.node.set_surface_override_material(surface.index, _materials[key])
				count += 1
		if not surfaces.is_empty() and surfaces[0].record.has("underfoot") and not root.has_node("Underfoot"):
			_add_underfoot(root, surfaces[0].record.underfoot.file)
		return count

	## The node's script and data are part of the scene, so a game needs no other file for them.
	func _add_underfoot(root: Node, path: String) -> void:
		var bytes := _files.unpacked(path)
		if bytes.is_empty():
			push_warning("Daub: the map has no Underfoot node: %s cannot be read." % path)
			return
		var script := GDScript.new()
		script.source_code = UNDERFOOT
		script.reload()
		var node: Node3D = script.new()
		node.name = "Underfoot"
		node._bytes = bytes
		root.add_child(node)
		node.owner = root

	func _painted_surfaces(node: Node, level_from_node: Transform3D) -> Array[Dictionary]:
		var found: Array[Dictionary] = []
		if node is MeshInstance3D and node.mesh is ArrayMesh:
			for index: int in node.mesh.get_surface_count():
				var base := node.mesh.surface_get_material(index) as BaseMaterial3D
				var extras: Variant = base.get_meta("extras", {}) if base != null else null
				var records: Variant = extras.get("poi_splat") if extras is Dictionary else null
				if records is Array and not records.is_empty() and records[0] is Dictionary:
					found.append({node = node, index = index, base = base, record = records[0], place = level_from_node})
		for child in node.get_children():
			found.append_array(_painted_surfaces(child, level_from_node * child.transform if child is Node3D else level_from_node))
		return found

	func _note_paths(known: Array, paths: Array) -> void:
		for path: String in paths:
			if path != "" and not path in known:
				known.append(path)

	func _build(base: BaseMaterial3D, record: Dictionary, mesh_format: int, place: Transform3D) -> ShaderMaterial:
		var version := int(record.get("version", 0))
		if version < 1 or version > 3:
			return _give_up(base, "its record's version is not known")
		var defines := PackedStringArray([
			"BASE_SAMPLER filter_%s, repeat_%s" % [FILTERS[base.texture_filter], "enable" if base.texture_repeat else "disable"],
			"LAST_MASK_MIP " + ("16.0" if version == 1 else "2.0"),
			"LAST_DECAL_MIP " + ("16.0" if version == 1 else "4.0"),
		])
		# Godot puts TEXCOORD_2 and 3 into CUSTOM0, 4 and 5 into CUSTOM1, and 6 and 7 into CUSTOM2.
		for key: String in ["mask_uv", "planar_uv", "decal_uv"] + ["tiling_uv", "piece_uv"].filter(func(name: String) -> bool: return name in record):
			var uv_set := String(record.get(key, record.get("mask_uv", "TEXCOORD_2"))).get_slice("_", 1).to_int()
			var custom := (uv_set >> 1) - 1
			if custom < 0 or custom > 2 or (mesh_format & (Mesh.ARRAY_FORMAT_CUSTOM0 << custom)) == 0:
				return _give_up(base, "its mesh has no TEXCOORD_%d" % uv_set)
			defines.append("%s CUSTOM%d.%s" % [key.to_upper(), custom, "xy" if uv_set % 2 == 0 else "zw"])

		var layers: Array = record.get("layers", []).filter(func(layer: Dictionary) -> bool:
			return layer.get("mask", "") != "" or layer.has("weight") or layer.has("slices"))
		var mask_paths := []
		_note_paths(mask_paths, layers.map(func(layer: Dictionary) -> String: return layer.get("mask", "")))
		_files.missing.clear()
		var textures := _textures_of(record, mask_paths)
		if not _files.missing.is_empty():
			return _give_up(base, "%s cannot be read" % _files.missing[0])

		var values := {level_from_object = Projection(place), level_from_normal = place.basis.inverse().transposed()}
		var code := {uniforms = "", under_decals = "", over_decals = ""}
		for index in layers.size():
			var layer: Dictionary = layers[index]
			var own_files := [_color_paths.find(layer.get("texture", "")), _data_paths.find(layer.get("relief_texture", "")),
					_data_paths.find(layer.get("finish_texture", "")), _color_paths.find(layer.get("emission_texture", "")),
					mask_paths.find(layer.get("mask", ""))]
			var in_arrays := ["color", "surface", "extra", "emission", "mask"].map(func(key: String) -> int: return layer.get("slices", {}).get(key, -1))
			_add_layer("layer%d_" % (index + 1), layer, version > 1, in_arrays if record.has("arrays") else own_files, values, code)
		if record.has("arrays"):
			defines.append("SPLAT_ARRAYS true")
		if layers.any(func(layer: Dictionary) -> bool: return EFFECTS.any(func(key: String) -> bool: return key in layer)):
			defines.append("SPLAT_EFFECTS true")
		if layers.any(func(layer: Dictionary) -> bool: return layer.has("emission")):
			defines.append("HAS_GLOW")
		if record.get("decals_flatten", false):
			defines.append("DECALS_FLATTEN")
		var rect: Array = record.get("decal_rect", [])
		if rect.size() == 4:
			values.decal_rect = Vector4(rect[0], rect[1], rect[2], rect[3])
		for property in BASE_PROPERTIES:
			values["base_" + property] = base.get(property)
		values.base_emission_multiplies = base.emission_operator == BaseMaterial3D.EMISSION_OP_MULTIPLY

		var material := ShaderMaterial.new()
		material.resource_name = base.resource_name
		material.render_priority = base.render_priority
		material.shader = _shader_of("#define " + "\n#define ".join(defines) + "\n" + _switches_of(base, textures)
				+ SHADER.replace("// The layers' uniforms.\n", code.uniforms).replace("\t// The layers' blending.\n", code.under_decals)
				.replace("\t// The blending of the layers over the decals.\n", code.over_decals))
		values.merge(textures)
		for parameter: String in values:
			material.set_shader_parameter(parameter, values[parameter])
		return material

	## By the name of their uniform. One that the record does not need is null.
	func _textures_of(record: Dictionary, mask_paths: Array) -> Dictionary:
		var arrays: Dictionary = record.get("arrays", {})
		var has_arrays := not arrays.is_empty()
		return {
			layer_colors = _files.array(arrays.get("color", [])) if has_arrays else _files.stack(_color_paths, Image.FORMAT_RGBA8),
			layer_data = _files.array(arrays.get("data", [])) if has_arrays else _files.stack(_data_paths, Image.FORMAT_RGBA8),
			masks = _files.array(arrays.get("masks", [])) if has_arrays else _files.stack(mask_paths, Image.FORMAT_R8),
			decal_relief = _files.array(arrays.get("decal_relief", [])) if has_arrays else _files.stack(record.get("decal_relief", []), Image.FORMAT_R8),
			decal = _files.texture(record.get("decal", "")),
		}

	## The defines for the base material's modes, and for the textures that are there.
	func _switches_of(base: BaseMaterial3D, textures: Dictionary) -> String:
		var modes := {
			DOUBLE_SIDED = base.cull_mode == BaseMaterial3D.CULL_DISABLED,
			UNLIT = base.shading_mode == BaseMaterial3D.SHADING_MODE_UNSHADED,
			CUT_OUT = base.transparency == BaseMaterial3D.TRANSPARENCY_ALPHA_SCISSOR,
			BLENDED = base.transparency in [BaseMaterial3D.TRANSPARENCY_ALPHA, BaseMaterial3D.TRANSPARENCY_ALPHA_DEPTH_PRE_PASS],
			VERTEX_COLORS = base.vertex_color_use_as_albedo,
		}
		# The last ones are left out where there are too few samplers.
		var samplers := {
			HAS_ALBEDO = base.albedo_texture != null,
			HAS_DECAL = textures.decal != null,
			HAS_NORMALS = base.normal_enabled,
			HAS_EMISSION = base.emission_enabled,
			HAS_FINISH = base.roughness_texture != null,
			HAS_DECAL_RELIEF = textures.decal_relief != null,
			HAS_OCCLUSION = base.ao_enabled,
		}
		var text := ""
		for mode: String in modes.keys().filter(func(key: String) -> bool: return modes[key]):
			text += "#define %s\n" % mode
		var spare := FREE_SAMPLERS - 3
		for sampler: String in samplers.keys().filter(func(key: String) -> bool: return samplers[key]):
			text += ("#define %s\n" if spare > 0 else "#if CURRENT_RENDERER != RENDERER_COMPATIBILITY\n#define %s\n#endif\n") % sampler
			spare -= 1
		return text

	## What is the same on all faces is written into the shader as constants, so that the compiler drops what a layer does not use.
	## [param slices] are those of the layer's four maps and of its mask.
	func _add_layer(prefix: String, layer: Dictionary, is_atlas: bool, slices: Array, values: Dictionary, code: Dictionary) -> void:
		var color: Array = layer.get("color", [1, 1, 1, 1])
		var offset: Array = layer.get("offset", [0, 0])
		var maps: Array = layer.get("maps", [])
		var radians := deg_to_rad(layer.get("rotation", 0.0))
		# In version 1, the scale already holds the size.
		var size: float = layer.get("size", 0.0) if is_atlas else 0.0
		var scale: float = layer.get("uv_scale", 1.0) / (size if size > 0.0 else 1.0)
		values[prefix + "color"] = Color(color[0], color[1], color[2], color[3] if color.size() > 3 else 1.0)
		values[prefix + "turn"] = Vector4(cos(radians), -sin(radians), sin(radians), cos(radians)) * scale
		code.uniforms += "uniform vec4 {0}color : source_color;\nuniform vec4 {0}turn;\n".format([prefix])

		var planar := "tiling_uvs.zw"
		if layer.has("planar_uv"):
			var rows: Array = layer.planar_uv
			values[prefix + "u"] = Vector3(rows[0][0], rows[0][1], rows[0][2])
			values[prefix + "v"] = Vector3(rows[1][0], rows[1][1], rows[1][2])
			code.uniforms += "uniform vec3 {0}u;\nuniform vec3 {0}v;\n".format([prefix])
			planar = "vec2(dot({0}u, vec3(tiling_uvs.zw, 1.0)), dot({0}v, vec3(tiling_uvs.zw, 1.0)))".format([prefix])
		var fields := PackedStringArray([
			"FROM_ENGINE(%scolor) * vec4(1.0, 1.0, 1.0, painted)" % prefix,
			_numbers([layer.get("roughness", 0.8), layer.get("metallic", 0.0), layer.get("softness", 0.0), layer.get("height_blend", 0.0),
					layer.get("normal_strength", 1.0), layer.get("variation", 0.0)]),
			"vec2(%s)" % _numbers(offset),
			prefix + "turn",
			"vec4(%s)" % _numbers(["normal" in maps, "height" in maps, "occlusion" in maps, size > 0.0]),
			_numbers([_tiling_of(layer, is_atlas)]),
			"vec4(%s), vec4(1.0)" % _numbers(slices.slice(0, 4)),
			_effects_of(layer),
		])
		var weight := "textureLod(masks, vec3(in_images.xy, %d.0), mask_mip).r" % slices[4] if slices[4] >= 0 else _numbers([layer.get("weight", 0.0)])
		var row := "over_decals" if layer.get("over_decals", false) else "under_decals"
		code[row] += "\tsplatBlendLayer(surface, SplatLayer(%s), here,\n\t\t\tSplatFace(tiling_uvs.xy, %s, face_tiling.x, face_tiling.y), %s);\n" % [
			", ".join(fields), planar, weight]

	## The last four members of a SplatLayer.
	func _effects_of(layer: Dictionary) -> String:
		var changes := func(channel: String) -> bool: return channel in layer.get("channels", [channel])
		var stated: Array = layer.get("emission", [0, 0, 0, 1])
		var glow: Color = Color(stated[0], stated[1], stated[2]).srgb_to_linear() * stated[3] * layer.get("emission_strength", 1.0)
		return "vec4(%s), vec4(%s), vec4(%s), vec3(%s)" % [
			_numbers([deg_to_rad(layer.get("hue", 0.0)), layer.get("saturation", 1.0), layer.get("brightness", 1.0), layer.get("contrast", 1.0)]),
			_numbers(["color", "normal", "roughness", "metallic"].map(changes)),
			_numbers([glow.r, glow.g, glow.b, changes.call("emission")]),
			_numbers(layer.get("roughness_range", [0, 1]) + [{"multiply": 1, "overlay": 2}.get(layer.get("blend"), 0)]),
		]

	func _numbers(values: Array) -> String:
		return ", ".join(values.map(func(value: Variant) -> String: return "%.6f" % float(value)))

	## As SplatLayer numbers it.
	func _tiling_of(layer: Dictionary, is_atlas: bool) -> int:
		if not is_atlas:
			return 2 if layer.get("triplanar", false) else int(layer.has("planar_uv"))
		var scale: float = layer.get("uv_scale", 1.0)
		var repeats_with_uvs := scale == roundf(scale) and ["size", "rotation", "variation"].all(func(key: String) -> bool: return layer.get(key, 0.0) == 0.0)
		return {"uv": 0, "planar": 1, "triplanar": 2}.get(layer.get("tiling"), 4 if repeats_with_uvs else 3)

	func _shader_of(code: String) -> Shader:
		if not _shaders.has(code):
			_shaders[code] = Shader.new()
			_shaders[code].code = code
		return _shaders[code]

	func _give_up(base: Material, reason: String) -> ShaderMaterial:
		push_warning("Daub: \"%s\" has no paint: %s." % [base.resource_name, reason])
		return null


# #include "splat_files.gd"
