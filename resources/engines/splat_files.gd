## Turns the images beside a map into textures, each only once. What Godot has imported is used as it is.
class SplatFiles:
	## The paths that could not be read.
	var missing := []
	var _folder: String
	var _textures := {}

	func _init(folder: String) -> void:
		_folder = folder

	## Null for an empty path.
	func texture(path: String) -> Texture2D:
		if path != "" and not _textures.has(path):
			if _is_imported(path):
				_textures[path] = load(_folder.path_join(path)) as Texture2D
			elif _can_read([path]):
				var image := _image(path)
				image.generate_mipmaps()
				_textures[path] = ImageTexture.create_from_image(image)
		return _textures.get(path)

	## One of a record's arrays. Null for an empty dictionary.
	func array(description: Dictionary) -> TextureLayered:
		var path: String = description.get("image", "")
		if path != "" and not _textures.has(path):
			var imported := load(_folder.path_join(path)) as TextureLayered if _is_imported(path) else null
			if imported != null:
				_textures[path] = imported
			elif _can_read([path]):
				var whole := _image(path)
				var size := whole.get_size() / Vector2i(description.columns, description.rows)
				var slices: Array[Image] = []
				for row in int(description.rows):
					for column in int(description.columns):
						slices.append(whole.get_region(Rect2i(Vector2i(column, row) * size, size)))
				_textures[path] = _array_of(slices)
		return _textures.get(path)

	## An array of separate files, at the size of the largest. Null for no files.
	func stack(paths: Array, format: Image.Format) -> TextureLayered:
		var key := "\n".join(paths) + "\n"
		if not paths.is_empty() and not _textures.has(key) and _can_read(paths):
			var slices: Array[Image] = []
			slices.assign(paths.map(_image))
			var size := Vector2i.ONE
			for slice in slices:
				size = size.max(slice.get_size())
			for slice in slices:
				slice.convert(format)
				slice.resize(size.x, size.y)
			_textures[key] = _array_of(slices)
		return _textures.get(key)

	func _array_of(slices: Array[Image]) -> TextureLayered:
		for slice in slices:
			slice.generate_mipmaps()
		var result := Texture2DArray.new()
		result.create_from_images(slices)
		return result

	## Outside a project, an .import file only says how a file would be imported.
	func _is_imported(path: String) -> bool:
		return _folder.begins_with("res://") and ResourceLoader.exists(_folder.path_join(path))

	func _can_read(paths: Array) -> bool:
		var absent := paths.filter(func(path: String) -> bool:
			return not _is_imported(path) and not FileAccess.file_exists(_folder.path_join(path)))
		missing.append_array(absent)
		return absent.is_empty()

	## A damaged file counts as missing, and gives one blank pixel.
	func _image(path: String) -> Image:
		var file := _folder.path_join(path)
		var image: Image = load(file).get_image() if _is_imported(path) else Image.load_from_file(file)
		if image == null or (image.is_compressed() and image.decompress() != OK):
			missing.append(path)
			return Image.create_empty(1, 1, false, Image.FORMAT_RGBA8)
		image = image.duplicate()
		image.clear_mipmaps()
		return image
