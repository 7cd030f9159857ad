#include "editor/files/reimport_panel.h"

#include "core/level/adjacency.h"
#include "widgets/controls/form.h"
#include "widgets/controls/jobs.h"
#include "widgets/controls/panel_buttons.h"
#include "widgets/viewport/marker_layer.h"

#include <QDoubleSpinBox>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QTreeWidget>

namespace daub {

namespace {

/// Adds the edges that only one of `triangles` has.
void addOutline(const std::vector<Triangle3>& triangles, const QColor& color, Markers& markers)
{
    constexpr std::size_t mostLines = 20'000;
    if (markers.lines.size() >= mostLines)
        return;
    std::vector<glm::dvec3> corners;
    for (const Triangle3& triangle : triangles)
        corners.insert(corners.end(), triangle.begin(), triangle.end());
    const std::vector<std::uint32_t> welded = weld(corners);
    std::set<std::pair<std::uint32_t, std::uint32_t>> edges;
    for (std::size_t corner = 0; corner < welded.size(); ++corner) {
        const std::uint32_t next = welded[corner - corner % 3 + (corner + 1) % 3];
        if (edges.erase({next, welded[corner]}) == 0)
            edges.emplace(welded[corner], next);
    }
    for (const auto& [from, to] : edges)
        markers.lines.push_back({corners[from], corners[to], color});
}

std::vector<ObjectReport> orphansByObject(const Paint& paint)
{
    std::map<QString, ObjectReport> objects;
    for (const Patch& orphan : paint.orphans) {
        ObjectReport& object =
            objects.try_emplace(orphan.object, ObjectReport{orphan.object, FaceFate::Orphaned}).first->second;
        ++object.faceCount;
        object.squareMetres += orphan.area();
    }
    std::vector<ObjectReport> list;
    std::ranges::transform(objects, std::back_inserter(list), [](const auto& entry) { return entry.second; });
    return list;
}

QStringList columnsOf(const QString& name, double squareMetres, std::size_t faceCount)
{
    return {name.simplified(), QLocale().toString(squareMetres, 'f', squareMetres < 10 ? 2 : 0) + " m²",
            QLocale().toString(qulonglong(faceCount))};
}

} // namespace

ReimportPanel::ReimportPanel(Workspace& workspace, Viewport& viewport)
    : m_workspace(workspace), m_viewport(viewport), m_tree(new QTreeWidget),
      m_reach(makeSpinBox({0, maxReachMetres, 2, " m"})), m_outlines(new MarkerLayer(viewport))
{
    m_tree->setObjectName("reimportReport");
    m_tree->setAccessibleName(tr("Reimport Report"));
    m_tree->setHeaderLabels({tr("Paint of"), tr("Faces' area"), tr("Faces")});
    m_tree->setUniformRowHeights(true);
    m_tree->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addWidget(m_tree, 1);
    layout->addWidget(createControls());

    connect(m_tree, &QTreeWidget::itemSelectionChanged, this, &ReimportPanel::showSelection);
    workspace.document.onChange(ProjectPart::Orphans, this, [this](const Change& change) {
        if (change.touches(ProjectPart::Level)) {
            m_carried.clear();
            Q_EMIT dismissed();
        }
        refresh();
    });
    refresh();
}

QWidget* ReimportPanel::createControls()
{
    auto* close = new PanelButtons;
    close->addGap();
    close->add("closeReport", "close", tr("Close"), [this] { Q_EMIT dismissed(); });

    auto* buttons = new PanelButtons;
    buttons->addLabelled("attachOrphans", "merge", tr("Attach"), [this] { attach(); });
    buttons->addLabelled("dropOrphans", "remove", tr("Drop"), [this] { drop(); });
    auto* orphans = new Form;
    orphans->setMargin(0);
    m_reach->setValue(2);
    orphans->add("orphanReach", tr("Reach"), m_reach, tr("How far the selected orphans look for a surface"));
    orphans->addWide(buttons);
    m_orphanControls = orphans;

    auto* controls = new Form;
    controls->setMargin(0);
    controls->addWide(close);
    controls->addWide(orphans);
    controls->addStretch();
    return controls;
}

void ReimportPanel::setReport(const ReimportReport& report)
{
    m_carried = report.objects;
    refresh();
}

void ReimportPanel::hideEvent(QHideEvent* /*event*/)
{
    m_tree->clearSelection();
}

void ReimportPanel::refresh()
{
    m_rows.clear();
    m_tree->clear();
    addGroup(FaceFate::Orphaned, tr("Orphaned: it returns with its surface"), orphansByObject(m_workspace.paint()));
    addGroup(FaceFate::Moved, tr("Moved with its surface"), m_carried);
    addGroup(FaceFate::Kept, tr("Kept in place"), m_carried);
    if (QTreeWidgetItem* first = m_tree->topLevelItem(0))
        first->setExpanded(true);
    m_orphanControls->setVisible(!m_workspace.paint().orphans.empty());
    showSelection();
    if (m_rows.empty())
        Q_EMIT dismissed();
}

void ReimportPanel::addGroup(FaceFate fate, const QString& title, const std::vector<ObjectReport>& objects)
{
    std::vector<ObjectReport> own;
    std::ranges::copy_if(objects, std::back_inserter(own),
                         [fate](const ObjectReport& each) { return each.fate == fate; });
    if (own.empty())
        return;
    std::ranges::stable_sort(own, std::greater(), &ObjectReport::squareMetres);
    ObjectReport sum;
    QList<QTreeWidgetItem*> rows;
    for (const ObjectReport& object : own) {
        rows << new QTreeWidgetItem(columnsOf(object.object, object.squareMetres, object.faceCount));
        m_rows[rows.back()] = object;
        sum.squareMetres += object.squareMetres;
        sum.faceCount += object.faceCount;
    }
    (new QTreeWidgetItem(m_tree, columnsOf(title, sum.squareMetres, sum.faceCount)))->addChildren(rows);
}

std::vector<const ObjectReport*> ReimportPanel::selection() const
{
    std::vector<const ObjectReport*> chosen;
    for (const auto& [row, object] : m_rows)
        if (row->isSelected() || row->parent()->isSelected())
            chosen.push_back(&object);
    return chosen;
}

QStringList ReimportPanel::selectedOrphans() const
{
    QStringList names;
    for (const ObjectReport* object : selection())
        if (object->fate == FaceFate::Orphaned)
            names << object->object;
    names.sort();
    return names;
}

void ReimportPanel::showSelection()
{
    const QColor ofOrphans(255, 170, 60);
    const QColor ofOthers(90, 200, 255);
    const QStringList orphans = selectedOrphans();
    Markers markers;
    Box3 bounds;
    const auto show = [&](const std::vector<Triangle3>& triangles, const QColor& color) {
        addOutline(triangles, color, markers);
        for (const Triangle3& triangle : triangles)
            bounds.add(boundsOf(triangle));
    };
    for (const Patch& orphan : m_workspace.paint().orphans)
        if (orphans.contains(orphan.object))
            show(orphan.triangles, ofOrphans);
    for (const ObjectReport* object : selection())
        for (const FaceId face : object->faces)
            show(m_workspace.document.level().cornersOf(face), ofOthers);
    m_outlines->setMarkers(std::move(markers));
    m_orphanControls->setEnabled(!orphans.isEmpty());
    if (!bounds.isEmpty())
        m_viewport.frame(bounds.grown(0.5));
}

void ReimportPanel::attach()
{
    PaintEdit edit;
    const auto work = [&edit, project = m_workspace.document.project(), objects = selectedOrphans(),
                       reach = m_reach->value()](const Progress& progress) {
        edit = attachOrphans(*project.level, project.paint, objects, reach, progress);
    };
    if (!runJob(window(), tr("Attaching the paint…"), tr("The paint could not be attached."), work))
        return;
    Box3 landed;
    for (const auto& [face, canvas] : edit.canvases)
        for (const Triangle3& triangle : m_workspace.document.level().cornersOf(face))
            landed.add(boundsOf(triangle));
    m_workspace.notices.tell(edit.isEmpty() ? tr("No surface within the reach faces the same way.")
                                            : tr("Faces that took the paint: %1.").arg(edit.canvases.size()));
    if (m_workspace.document.edit(tr("Attach Orphaned Paint"), std::move(edit)))
        m_viewport.frame(landed);
}

void ReimportPanel::drop()
{
    m_workspace.document.edit(tr("Drop Orphaned Paint"), dropOrphans(m_workspace.paint(), selectedOrphans()));
}

} // namespace daub
