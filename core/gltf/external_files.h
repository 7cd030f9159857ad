#pragma once

#include "core/gltf/asset.h"

namespace daub {

class FileFinder;

// The files that a glTF names. Where `files` is null it may name none.

/// A buffer is read only from the level's folder or below.
QByteArray readBuffer(const QString& uri, FileFinder* files);

/// Some exporters name an image or a buffer after the whole path of its file. This leaves the file's name.
void dropPrivateFolders(GltfAsset& asset);

/// Moves every image into the asset's buffer, in a format that glTF allows. One that is missing, cut short or no image
/// is a warning, and its maps are taken out of their materials.
void embedImages(GltfAsset& asset, FileFinder* files, Warnings& warnings);

} // namespace daub
