#pragma once

#include "core/export/painted_meshes.h"

#include <set>

namespace daub {

// Painted faces get copies of their materials, which the extensions that refer to a material know nothing of.

/// Gives each copy the KHR_animation_pointer channels of its material, as far as it still has what they animate.
/// `bindings` has one entry for each page.
void animateCopies(GltfAsset& asset, const Level& level, const ExportPlan& plan,
                   const std::vector<PageBinding>& bindings, ExportMode mode);

/// Removes the channels that animate these materials.
void dropAnimationOf(GltfAsset& asset, const std::set<int>& materials);

/// What will not carry over to the pages, and what the level requires that engines may lack: a sentence each.
QStringList notesOnExtensions(const Level& level, const std::vector<ExportPage>& pages, ExportMode mode);

} // namespace daub
