#pragma once

#include "core/gltf/material.h"
#include "core/level/surface.h"

#include <map>

namespace daub {

/// Finds the clear parts of cut-out and blended materials, such as the air between the leaves on a card. Glass does not
/// count as clear: only an alpha below the cutoff, or close to zero, does.
class CutOuts {
public:
    /// `materials` must outlive this.
    explicit CutOuts(const std::vector<Material>& materials);

    bool isEmpty() const { return m_isEmpty; }
    /// Whether the material is clear at a point. `weights` are barycentric, in the order of Surface::vertices.
    bool isClear(const Surface& surface, std::uint32_t triangle, glm::vec3 weights) const;

private:
    const std::vector<Material>& m_materials;
    std::map<TexturePtr, GrayBitmap> m_alphas;
    bool m_isEmpty = true;
};

} // namespace daub
