#pragma once

#include "core/export/painted_meshes.h"

#include <set>

namespace daub {

// Painted faces get copies of their materials, which the extensions that refer to a material know nothing of.

/// Gives each copy the KHR_animation_pointer channels of its original, where it still has the animated property.
/// `bindings` has one entry for each page.
void animateCopies(GltfAsset& asset, const Level& level, const ExportPlan& plan,
                   const std::vector<PageBinding>& bindings, ExportMode mode);

/// What will not carry over to the pages, and what the level requires that engines may lack: a sentence each.
QStringList notesOnExtensions(const Level& level, const std::vector<ExportPage>& pages, ExportMode mode);

} // namespace daub
