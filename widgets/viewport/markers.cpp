#include "widgets/viewport/markers.h"

#include <QPainter>
#include <QPainterPath>

namespace daub {

namespace {

const QColor shadow(12, 13, 16, 170);

/// The part of the line that is in view, or a little beyond. Dashing a line of millions of pixels would take long.
std::optional<QLineF> inView(const View& view, const Markers::Line& line)
{
    const glm::dmat3 axes = view.camera.axes();
    const glm::dvec3 from = (line.from - view.camera.eye) * axes;
    const glm::dvec3 to = (line.to - view.camera.eye) * axes;
    const glm::dvec2 halfPixels = glm::dvec2(view.size) / 2.0 + 8.0;
    const glm::dvec2 base = halfPixels * view.metresPerPixelAtDepth(0);
    const glm::dvec2 slope = halfPixels * view.metresPerPixelAtDepth(1) - base;
    double first = 0;
    double last = 1;
    for (const glm::dvec4& plane : {glm::dvec4(1, 0, -slope.x, base.x),
                                    {-1, 0, -slope.x, base.x},
                                    {0, 1, -slope.y, base.y},
                                    {0, -1, -slope.y, base.y},
                                    {0, 0, -1, -1e-3}}) {
        const double start = glm::dot(plane, glm::dvec4(from, 1));
        const double end = glm::dot(plane, glm::dvec4(to, 1));
        if (start < 0 && end < 0)
            return {};
        if (start < 0)
            first = std::max(first, start / (start - end));
        if (end < 0)
            last = std::min(last, start / (start - end));
    }
    const auto a = view.pixelOf(glm::mix(line.from, line.to, first));
    const auto b = view.pixelOf(glm::mix(line.from, line.to, last));
    return first <= last && a && b ? std::optional(QLineF(a->x, a->y, b->x, b->y)) : std::nullopt;
}

QPainterPath outlineOf(Markers::Shape shape)
{
    QPainterPath path;
    switch (shape) {
    case Markers::Shape::Dot:
        path.addEllipse(QPointF(), 3, 3);
        break;
    case Markers::Shape::Ring:
        path.addEllipse(QPointF(), 6, 6);
        break;
    case Markers::Shape::Cross:
        path.addPolygon(QPolygonF({{-5, -5}, {5, 5}, {0, 0}, {5, -5}, {-5, 5}}));
        break;
    case Markers::Shape::Diamond:
        path.addPolygon(QPolygonF({{0, -7}, {7, 0}, {0, 7}, {-7, 0}, {0, -7}}));
        break;
    case Markers::Shape::Square:
        path.addRect(-4, -4, 8, 8);
        break;
    }
    return path;
}

/// A label's box beside `place`, on the first side where it is in `view` and covers none of `taken`.
QRectF labelBox(QPointF place, QSizeF size, const QRectF& view, const std::vector<QRectF>& taken)
{
    const QRectF usual(place + QPointF(11, -26), size);
    const double left = -size.width() - 22;
    std::optional<QRectF> firstInView;
    for (const QPointF shift : {QPointF(), QPointF(left, 0), QPointF(0, 32), QPointF(left, 32)}) {
        const QRectF box = usual.translated(shift);
        if (!view.contains(box))
            continue;
        if (std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(box); }))
            return box;
        firstInView = firstInView.value_or(box);
    }
    return firstInView.value_or(usual);
}

} // namespace

void Markers::addBox(const Box3& box, const glm::dmat4& worldFromBox, const QColor& color, double width)
{
    const auto corner = [&](int bits) { return transformPoint(worldFromBox, box.corner(bits)); };
    for (int bits = 0; bits < 8; ++bits)
        for (const int axis : {1, 2, 4})
            if ((bits & axis) == 0)
                lines.push_back({corner(bits), corner(bits | axis), color, width});
}

void Markers::addCapsule(const Capsule& capsule, glm::dvec3 centre, const QColor& color)
{
    const auto addHalfCircle = [&](glm::dvec3 middle, glm::dvec3 end, glm::dvec3 apex) {
        constexpr int parts = 8;
        const auto at = [&](int part) {
            const double angle = glm::radians(180.0) * part / parts;
            return middle + (end * std::cos(angle) + apex * std::sin(angle)) * capsule.radius;
        };
        for (int part = 0; part < parts; ++part)
            lines.push_back({at(part), at(part + 1), color, 1});
    };
    const glm::dmat3 axes(1);
    const glm::dvec3 spine = axes[1] * capsule.halfSpine();
    for (const double sign : {-1, 1}) {
        for (const int axis : {0, 2}) {
            addHalfCircle(centre + spine * sign, axes[axis], axes[1] * sign);
            addHalfCircle(centre + spine * sign, axes[0], axes[2] * (axis - 1.0));
            const glm::dvec3 side = centre + axes[axis] * capsule.radius * sign;
            lines.push_back({side - spine, side + spine, color, 1});
        }
    }
}

void Markers::add(const Markers& other)
{
    lines.insert(lines.end(), other.lines.begin(), other.lines.end());
    signs.insert(signs.end(), other.signs.begin(), other.signs.end());
}

std::vector<Markers::Line> Markers::takeStrongLines()
{
    std::vector<Line> strong;
    for (Line& line : lines) {
        if (line.color.alpha() == 255 && line.style == Qt::SolidLine)
            strong.push_back(line);
        line.color.setAlpha(std::min(line.color.alpha(), line.style == Qt::SolidLine ? 60 : 160));
    }
    return strong;
}

void Markers::paint(QPainter& painter, const View& view) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    for (const bool isShadow : {true, false}) {
        for (const Line& line : lines) {
            const std::optional<QLineF> shown = inView(view, line);
            if (!shown || (isShadow && line.color.alpha() < 255))
                continue;
            painter.setPen(isShadow ? QPen(shadow, line.width + 2) : QPen(line.color, line.width, line.style));
            painter.drawLine(*shown);
        }
    }
    std::vector<std::pair<const Sign*, QPointF>> labelled;
    for (const Sign& sign : signs) {
        const std::optional<glm::dvec2> pixel = view.pixelOf(sign.position);
        if (!pixel || Box2{{}, view.size}.distanceTo(*pixel) > 20)
            continue;
        const QPointF place(pixel->x, pixel->y);
        const QPainterPath outline = outlineOf(sign.shape).translated(place);
        painter.strokePath(outline, QPen(shadow, 4.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.strokePath(outline, QPen(sign.color, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        if (sign.shape == Shape::Dot || sign.shape == Shape::Square)
            painter.fillPath(outline, sign.color);
        if (!sign.label.isEmpty())
            labelled.emplace_back(&sign, place);
    }
    std::vector<QRectF> labels;
    for (const auto& [sign, place] : labelled) {
        const QSize size = painter.fontMetrics().size(0, sign->label) + QSize(10, 4);
        const QRectF box = labels.emplace_back(labelBox(place, size, QRectF(0, 0, view.size.x, view.size.y), labels));
        painter.fillRect(box, QColor(21, 23, 26, 215));
        painter.setPen(sign->color);
        painter.drawText(box, Qt::AlignCenter, sign->label);
    }
}

} // namespace daub
