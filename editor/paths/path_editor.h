#pragma once

#include "core/paint/derived/path_curve.h"
#include "editor/workspace/selection.h"
#include "editor/workspace/workspace.h"

namespace daub {

/// The selected path and its selected point, and what can be done to them.
class PathEditor : public Observable {
public:
    explicit PathEditor(Workspace& shared);

    /// Null if there is none.
    const Path* selected() const;
    std::optional<std::size_t> selectedIndex() const { return m_selection.index(); }
    /// The selected path's point that is worked on. It is the last, unless another has been chosen.
    std::size_t pointIndex() const { return std::min(m_point, shown().points.size() - 1); }
    void select(std::optional<std::size_t> path, std::size_t point = SIZE_MAX);

    /// The selected path, or else what the next one will be like, with one point for its width.
    Path shown() const;
    /// Why that cannot be changed or laid. Empty if it can.
    QString refusal() const;
    /// Changes that. For a selected path it is one step of the history.
    void change(const QString& text, const std::function<void(Path&)>& edit, Step step = Step::New);
    /// Has it carry a ribbon, or with none paint `layer`. A name and a width that the user has not set go with that.
    void carry(const TexturePtr& ribbon, LayerId layer);
    /// Multiplies the width at all its points, as far as the limits allow.
    void widen(double factor, Step step = Step::New);

    /// The path goes with its last point.
    void removePoint();
    void remove();

    /// On the ground that shows.
    const std::vector<CurvePoint>& curveOf(const Path& path) const;

    Workspace& workspace;

private:
    Selection<Path> m_selection{workspace.paint().paths};
    std::size_t m_point = SIZE_MAX;
    Path m_next;
    mutable std::map<PathId, std::pair<Path, std::vector<CurvePoint>>> m_curves;
};

} // namespace daub
