#pragma once

#include "core/paint/rules/paths/path_curve.h"
#include "editor/workspace/selection.h"
#include "editor/workspace/workspace.h"

namespace daub {

/// The selected path and its selected point, and what can be done to them.
class PathEditor : public Observable {
public:
    explicit PathEditor(Workspace& shared);

    /// The selected path, or null.
    const Path* selected() const;
    std::optional<std::size_t> selectedIndex() const { return m_selection.index(); }
    /// The index of the selected point. It is the path's last, unless another has been chosen.
    std::size_t pointIndex() const { return std::min(m_point, shown().points.size() - 1); }
    void select(std::optional<std::size_t> path, std::size_t point = SIZE_MAX);

    /// The selected path, or else the template for the next one, which has one point to hold its width.
    Path shown() const;
    /// Why the shown() path cannot be changed or laid. Empty if it can.
    QString refusal() const;
    /// Changes the shown() path. For a selected path this is one step of the history.
    void change(const QString& text, const std::function<void(Path&)>& edit, Step step = Step::New);
    /// Gives the path a ribbon, or if that is null, has it paint `layer`. A default name and width change to match.
    void carry(const TexturePtr& ribbon, LayerId layer);
    /// Multiplies the width at all the path's points, as far as the limits allow.
    void widen(double factor, Step step = Step::New);

    /// Removes the selected point. Removing the only point removes the path.
    void removePoint();
    void remove();

    /// The path's curve, draped over the visible ground.
    const std::vector<CurvePoint>& curveOf(const Path& path) const;

    Workspace& workspace;

private:
    Selection<Path> m_selection{workspace.paint().paths};
    std::size_t m_point = SIZE_MAX;
    Path m_next;
    mutable std::map<PathId, std::pair<Path, std::vector<CurvePoint>>> m_curves;
};

} // namespace daub
