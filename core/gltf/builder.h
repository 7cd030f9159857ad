#pragma once

#include "core/gltf/asset.h"
#include "core/gltf/mesh.h"

namespace daub {

/// A non-metal material. `color` is linear.
Json plainMaterial(const QString& name, glm::dvec4 color, double roughness);

/// Appends the data of `mesh`, and returns a primitive that draws it.
Json writePrimitive(GltfAsset& asset, const Mesh& mesh, int material);

/// Sets a node's transform as translation, rotation and scale. glTF has no way to hold shear.
void setTransform(Json& node, const glm::dmat4& parentFromNode);

/// Adds a node that shows the mesh with index `mesh` to the first scene.
int addMeshNode(GltfAsset& asset, const QString& name, int mesh, const glm::dmat4& worldFromObject = glm::dmat4(1));

/// Sets a material's emission, with the extension that a linear colour over 1 needs.
void setEmission(GltfAsset& asset, Json& material, glm::vec3 emission);

} // namespace daub
