#pragma once

#include "core/base/camera.h"
#include "core/collision/player/capsule.h"
#include "widgets/render/frame/display.h"

#include <QColor>
#include <QString>

#include <vector>

class QPainter;

namespace daub {

/// Lines and signs in the world, drawn over the picture and never hidden by it.
struct Markers {
    enum class Shape { Dot, Ring, Cross, Diamond, Square };

    using Line = WorldLine;

    struct Sign {
        glm::dvec3 position{};
        Shape shape = Shape::Dot;
        QColor color;
        QString label;
    };

    std::vector<Line> lines;
    std::vector<Sign> signs;

    bool isEmpty() const { return lines.empty() && signs.empty(); }
    /// The twelve edges of `box`, which is in the space that `worldFromBox` starts from.
    void addBox(const Box3& box, const glm::dmat4& worldFromBox, const QColor& color, double width = 1);
    void addCapsule(const Capsule& capsule, glm::dvec3 centre, const QColor& color);
    void add(const Markers& other);
    /// Returns the strong lines, for depth-tested drawing, and leaves faint copies to show where they are hidden.
    std::vector<Line> takeStrongLines();

    void paint(QPainter& painter, const View& view) const;
};

} // namespace daub
