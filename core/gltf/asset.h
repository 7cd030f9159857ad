#pragma once

#include "core/base/json.h"
#include "core/gltf/material.h"

#include <QList>

#include <nlohmann/json.hpp>

namespace daub {

/// A self-contained glTF: its JSON, unchanged except where Daub must edit it, and one buffer that holds all views.
/// Objects are only ever appended, so indices held by extensions that Daub does not know stay right.
struct GltfAsset {
    Json json = Json::object();
    QByteArray binary;
    QStringList missingTextures; ///< The paths of textures that the import did not find. Not written to a .glb.
    QStringList linkedFiles;     ///< The buffer, material and image files that the import read. Not saved.

    JsonField operator[](std::string_view key) const { return JsonField(json)[key]; }

    /// Appends to a top-level list, such as "nodes", and returns the index.
    int add(const char* list, Json object);
    void addChild(int node, int child);
    /// Appends to the buffer, aligned for any accessor, and returns the offset. `bytes` must not point into the buffer.
    qsizetype addBytes(QByteArrayView bytes);
    int addView(QByteArrayView bytes);
    /// Adds a PNG or JPEG file as an image, and returns a new texture that shows it.
    int addTexture(const QString& name, const QByteArray& imageFile, const Sampler& sampler);

    /// The bytes of a buffer view, checked against the buffer.
    QByteArrayView viewBytes(const JsonField& view) const;
    /// Calls `visit` with each primitive, as editable JSON and as a checked field. It must add no mesh or primitive.
    void forEachPrimitive(const std::function<void(Json&, const JsonField&)>& visit);

    /// Adds an extension to "extensionsUsed".
    void useExtension(const char* name);
    /// Removes an extension from "extensionsUsed" and "extensionsRequired".
    void dropExtension(const char* name);
};

/// A new asset with one empty scene.
GltfAsset emptyAsset();

/// Removes one extension from a glTF object, and the "extensions" member too if that is left empty.
void eraseExtension(Json& object, const std::string& name);

struct GlbChunks {
    QByteArray json;
    QByteArrayView binary; ///< Points into the file's bytes.
};

bool isGlb(const QByteArray& file);
GlbChunks splitGlb(const QByteArray& file);
/// The pieces of a .glb, in order; the buffer is shared, not copied.
QByteArrayList toGlb(GltfAsset asset);

} // namespace daub
