#pragma once

#include "core/base/json.h"
#include "core/base/progress.h"
#include "core/gltf/material.h"

namespace daub {

struct GltfAsset;

/// This extension's diffuse colour is read as the base colour, as engines that support it do.
inline constexpr const char* specularGlossinessExtension = "KHR_materials_pbrSpecularGlossiness";

/// Every material, with its images decoded. An image that cannot be decoded gives a warning.
std::vector<Material> readMaterials(const GltfAsset& asset, Warnings& warnings, const Progress& progress);

/// JSON pointers to the texture references in a material, its extensions' included.
std::vector<std::string> mapPlaces(const JsonField& material);
/// The UV set that a texture reference reads.
int uvSetOf(const JsonField& reference);

void eraseMap(Json& material, const std::string& place);

} // namespace daub
