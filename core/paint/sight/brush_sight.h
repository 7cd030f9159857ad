#pragma once

#include "core/paint/canvas/canvas.h"

namespace daub {

/// Decides what a brush can see. Its eye is above its point on the surface, lifted along the normal by the lesser of
/// the radius and half the free distance. The camera plays no part.
class BrushSight {
public:
    /// `nearby` holds every triangle within reach of the brush.
    BrushSight(const Level& level, const Visibility& visibility, const SurfacePoint& point, double radiusMetres,
               const std::vector<TriangleId>& nearby);

    /// Whether the side of the triangle that takes paint is turned to the brush.
    bool faces(const Triangle3& corners, const Material& material) const;
    /// False if everything in reach lies in one plane, so that nothing can be occluded.
    bool needsRays() const { return m_needsRays; }
    /// Whether anything in reach can come between the brush and the part of `triangle` under `texels`. In the corner of
    /// a room, for example, nothing can.
    bool needsRays(const MappedTriangle& triangle, const std::optional<Box2>& texels = {}) const;
    bool sees(const MappedTriangle& triangle, glm::dvec2 texel, double texelMetres) const;
    /// Whether the brush sees `point`, on a surface whose texels are `texelMetres` wide.
    bool sees(glm::dvec3 point, double texelMetres) const;

    bool isBlockedBetween(glm::dvec3 from, glm::dvec3 to) const;
    /// `normal`, or its opposite, whichever points to the brush's side of `point`.
    glm::dvec3 sideOf(glm::dvec3 point, glm::dvec3 normal) const
    {
        return glm::dot(m_eye - point, normal) < 0 ? -normal : normal;
    }

    const Level& level() const { return m_level; }
    double radiusMetres() const { return m_radiusMetres; }

private:
    /// A possible occluder: a triangle in reach, and the planes that bound its shadow.
    struct Screen {
        Triangle3 corners;
        glm::dvec3 normal;               ///< Points to the eye's side.
        std::array<glm::dvec3, 3> sides; ///< The outward normals of the planes through the eye and each edge.
    };

    const Level& m_level;
    const Visibility& m_visibility;
    double m_radiusMetres;
    glm::dvec3 m_eye{};
    bool m_needsRays = true;
    std::vector<Screen> m_screens; ///< Left empty if there are too many occluders to test.
};

} // namespace daub
