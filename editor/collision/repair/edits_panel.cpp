#include "editor/collision/repair/edits_panel.h"

#include "widgets/controls/panel_buttons.h"
#include "widgets/controls/vector_field.h"
#include "widgets/viewport/viewport.h"

#include <QLayout>
#include <QListView>
#include <QToolButton>

namespace daub {
namespace {

/// Words the rows only as they are shown, since a repair can make thousands.
class EditRows : public QAbstractListModel {
public:
    EditRows(const CollisionState& state, QObject* parent) : QAbstractListModel(parent), m_state(state)
    {
        state.workspace.document.onChange(ProjectPart::Voxels, this, [this] {
            beginResetModel();
            endResetModel();
        });
    }

    int rowCount(const QModelIndex& /*parent*/) const override { return int(m_state.collision().edits.size()); }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const Collision& collision = m_state.collision();
        if (role != Qt::DisplayRole || index.row() >= std::ssize(collision.edits))
            return {};
        const VoxelEdit& edit = collision.edits[index.row()];
        const glm::dvec3 size = edit.bounds().size() * collision.placement.scale;
        const QString what = edit.removesIsland() ? Tr::tr("Remove an island")
                             : std::holds_alternative<Ball>(edit.shape)
                                 ? (edit.fills ? Tr::tr("Fill a ball") : Tr::tr("Carve a ball"))
                             : std::holds_alternative<Box3>(edit.shape)
                                 ? (edit.fills ? Tr::tr("Fill a box") : Tr::tr("Carve a box"))
                                 : (edit.fills ? Tr::tr("Fill a triangle") : Tr::tr("Carve a triangle"));
        const QString row = QString("%1. %2").arg(index.row() + 1).arg(what);
        return edit.removesIsland() ? row
                                    : row + ", " + Tr::tr("%L1 m").arg(std::max({size.x, size.y, size.z}), 0, 'f', 2);
    }

private:
    const CollisionState& m_state;
};

} // namespace

EditsPanel::EditsPanel(CollisionState& state, Viewport& viewport)
    : m_state(state), m_list(new QListView), m_editor(createEditor())
{
    m_list->setObjectName("edits");
    m_list->setAccessibleName(tr("Edits"));
    m_list->setModel(new EditRows(state, this));
    m_list->setUniformItemSizes(true);
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    addWide(m_list, 1);
    addWide(createButtons());
    addWide(m_editor);

    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        const QModelIndexList rows = m_list->selectionModel()->selectedIndexes();
        m_state.edit.set(rows.isEmpty() ? std::nullopt : std::optional<std::size_t>(rows.front().row()));
    });
    connect(m_list, &QListView::clicked, this, &EditsPanel::editClicked);
    connect(m_list, &QListView::activated, this, [this, &viewport] {
        if (m_state.selectedEdit())
            viewport.frame(transformBox(m_state.collision().placement.worldFromFile(), selectedBounds()).grown(1));
    });
    state.workspace.document.onChange(ProjectPart::Voxels, this, [this] { showSelection(); });
    state.edit.follow(this, [this] { showSelection(); });
}

QWidget* EditsPanel::createButtons()
{
    auto* buttons = new PanelButtons;
    m_count = makeLabel({}, LabelRole::Note);
    m_count->setObjectName("editCount");
    buttons->layout()->addWidget(m_count);
    buttons->addGap();
    m_discard = buttons->addLabelled("clearEdits", "clear", tr("Discard Edits"), [this] {
        Collision collision = m_state.collision();
        collision.clearEdits();
        m_state.workspace.document.editCollision(tr("Discard Edits"), collision);
    });
    m_delete = buttons->add("deleteEdits", "remove", tr("Delete Edits"), [this] {
        std::set<std::size_t> rows;
        for (const QModelIndex& index : m_list->selectionModel()->selectedIndexes())
            rows.insert(index.row());
        m_state.deleteEdits(rows);
    });
    buttons->offerOn(*m_list);
    return buttons;
}

Form* EditsPanel::createEditor()
{
    auto* form = new Form;
    form->setMargin(0);
    m_centre = form->add("editCentre", tr("Centre"), new VectorField(tr("Centre"), {-1e9, 1e9, 2}));
    m_size = form->add("editSize", tr("Size"), new VectorField(tr("Size"), {0, 1e6, 2}));
    const auto fit = [this](glm::dvec3 centre, glm::dvec3 size) {
        m_state.fitSelectedEdit({centre - size / 2.0, centre + size / 2.0});
    };
    connect(m_centre, &VectorField::edited, this, [this, fit](glm::dvec3 centre) {
        fit(m_state.collision().placed().toFile(centre), selectedBounds().size());
    });
    connect(m_size, &VectorField::edited, this, [this, fit](glm::dvec3 size) {
        fit(selectedBounds().centre(), size / m_state.collision().placement.scale);
    });
    return form;
}

void EditsPanel::showSelection()
{
    const Collision& collision = m_state.collision();
    const std::optional<std::size_t> edit = m_state.selectedEdit();
    m_count->setText(tr("Edits: %L1").arg(collision.edits.size()));
    m_discard->setEnabled(!collision.edits.empty());
    m_delete->setEnabled(edit.has_value());
    m_editor->setVisible(edit.has_value());
    if (!edit) {
        m_list->clearSelection();
        return;
    }
    if (const QModelIndex row = m_list->model()->index(int(*edit), 0); !m_list->selectionModel()->isSelected(row))
        m_list->selectionModel()->setCurrentIndex(row, QItemSelectionModel::ClearAndSelect);
    m_centre->setValue(transformPoint(collision.placement.worldFromFile(), selectedBounds().centre()));
    m_size->setValue(selectedBounds().size() * collision.placement.scale);
    m_editor->setRowVisible(m_size, !collision.edits[*edit].removesIsland());
}

} // namespace daub
