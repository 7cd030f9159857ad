#include "editor/objects/objects_panel.h"

#include "core/document/role_choices.h"
#include "core/gltf/asset.h"
#include "core/level/object_roles.h"
#include "core/paint/edits/copy_edits.h"
#include "editor/workspace/slice_control.h"
#include "widgets/controls/jobs.h"
#include "widgets/controls/panel_buttons.h"
#include "widgets/controls/switch_delegate.h"

#include <QAbstractItemModel>
#include <QAbstractListModel>
#include <QCheckBox>
#include <QComboBox>
#include <QItemSelectionModel>
#include <QLineEdit>
#include <QListView>
#include <QSortFilterProxyModel>
#include <QToolButton>

namespace daub {

namespace {

/// A row for each surface. Where an object has several, they are told apart by their materials.
class SurfaceModel : public QAbstractListModel {
public:
    SurfaceModel(Workspace& workspace, QObject* parent) : QAbstractListModel(parent), m_workspace(workspace)
    {
        connect(&workspace.scope, &Observable::changed, this, [this] {
            if (const LevelPtr& level = m_workspace.document.project().level; level != m_level) {
                beginResetModel();
                m_level = level;
                endResetModel();
            }
        });
    }

    int rowCount(const QModelIndex& parent) const override
    {
        return m_level && !parent.isValid() ? int(m_level->surfaces().size()) : 0;
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const SurfaceId id{std::uint32_t(index.row())};
        if (role == Qt::DisplayRole)
            return nameOf(id);
        if (role == Qt::ToolTipRole)
            return plainToolTip(
                m_level->surface(id).isCollider
                    ? Tr::tr("%1: engines only collide with it, so it starts hidden").arg(nameOf(id))
                : m_level->surface(id).isHelper
                    ? Tr::tr("%1: engines do not draw it, so it starts hidden").arg(nameOf(id))
                : m_level->copiesOf(id).size() > 1
                    ? Tr::tr("%1: one of %2 copies").arg(nameOf(id), QString::number(m_level->copiesOf(id).size()))
                    : nameOf(id));
        if (role == SwitchDelegate::HiddenRole)
            return !m_workspace.scope->visibility.shows(id);
        if (role == SwitchDelegate::LockedRole)
            return m_workspace.scope->locked.contains(id);
        return {};
    }

    bool setData(const QModelIndex& index, const QVariant& value, int role) override
    {
        const SurfaceId id{std::uint32_t(index.row())};
        if (role == SwitchDelegate::HiddenRole)
            m_workspace.scope.setHidden({id}, value.toBool());
        else
            m_workspace.scope.setLocked({id}, value.toBool());
        // Opening the eye of a level of detail shows that level.
        if (const std::optional<Lod>& lod = m_level->surface(id).lod;
            lod && role == SwitchDelegate::HiddenRole && !value.toBool())
            m_workspace.scope.change([&](Scope& scope) { scope.visibility.lod = m_level->lod(lod->index); });
        return true;
    }

private:
    QString nameOf(SurfaceId id) const
    {
        const Surface& surface = m_level->surface(id);
        const bool hasSiblings = surface.primitive > 0 || m_level->findSurface(surface.node, 1);
        const QString& material = m_level->material(id).name;
        const QString part = material.isEmpty() ? QString::number(surface.primitive + 1) : material;
        return (hasSiblings ? surface.name + " · " + part : surface.name).simplified();
    }

    Workspace& m_workspace;
    LevelPtr m_level;
};

} // namespace

ObjectsPanel::ObjectsPanel(Workspace& workspace, Viewport& viewport)
    : m_workspace(workspace), m_matches(new QSortFilterProxyModel(this)), m_list(new QListView)
{
    auto* search = new QLineEdit;
    search->setObjectName("objectSearch");
    search->setAccessibleName(tr("Search objects"));
    search->setPlaceholderText(tr("Search objects"));
    addWide(search);

    m_matches->setSourceModel(new SurfaceModel(workspace, this));
    m_matches->setFilterCaseSensitivity(Qt::CaseInsensitive);
    m_list->setObjectName("objects");
    m_list->setAccessibleName(tr("Objects"));
    m_list->setModel(m_matches);
    m_list->setItemDelegate(new SwitchDelegate(m_list));
    m_list->setUniformItemSizes(true);
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    addWide(m_list, 1);
    addWide(createButtons());
    addRoleChoice();
    addOwnCopySwitch();
    addLodChoice();
    addSliceControl(*this, "cut", workspace);
    workspace.scope.follow(this, [this] { setEnabled(m_workspace.document.hasLevel()); });

    connect(search, &QLineEdit::textChanged, m_matches, &QSortFilterProxyModel::setFilterFixedString);
    connect(&workspace.scope, &Observable::changed, m_list, [this] { m_list->viewport()->update(); });
    connect(m_list, &QListView::activated, this, [this, &viewport](const QModelIndex& index) {
        viewport.frame(m_workspace.document.level().bounds({std::uint32_t(m_matches->mapToSource(index).row())}));
    });
}

QWidget* ObjectsPanel::createButtons()
{
    auto* buttons = new PanelButtons;
    QToolButton* showAll =
        buttons->addLabelled("showAllObjects", "shown", tr("Show All"), [this] { m_workspace.scope.showAll(); });
    buttons->addGap();
    const QList<QToolButton*> needSelection{
        buttons->add("isolateObjects", "solo", tr("Isolate the Selected"),
                     [this] { m_workspace.scope.isolate(selection()); }),
        buttons->add("hideObjects", "hidden", tr("Hide the Selected"),
                     [this] { m_workspace.scope.setHidden(selection(), true); }),
        buttons->add("lockObjects", "unlocked", tr("Lock or Unlock the Selected"), [this] {
            m_workspace.scope.setLocked(selection(), !std::ranges::includes(m_workspace.scope->locked, selection()));
        })};
    const auto refresh = [this, showAll, needSelection] {
        const LevelPtr& level = m_workspace.document.project().level;
        showAll->setEnabled(level && m_workspace.scope->visibility.hidden != level->startingVisibility().hidden);
        for (QToolButton* button : needSelection)
            button->setEnabled(m_list->selectionModel()->hasSelection());
    };
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, refresh);
    connect(&m_workspace.scope, &Observable::changed, this, refresh);
    refresh();
    buttons->offerOn(*m_list);
    return buttons;
}

void ObjectsPanel::addRoleChoice()
{
    // The choices after the first are in the order of Role.
    QComboBox* choice =
        addChoice("role", tr("Role"), {tr("Automatic"), tr("Drawn"), tr("Collider"), tr("Marker")},
                  tr("What the selected objects are in the game. Colliders and markers are not drawn, so "
                     "they take no paint and shield nothing. A marker does not stop the player."));
    const auto refresh = [this, choice] {
        std::set<int> roles;
        std::set<Role> actual;
        for (const SurfaceId id : m_workspace.document.hasLevel() ? selection() : std::set<SurfaceId>()) {
            const Level& level = m_workspace.document.level();
            const std::optional<Role> role = chosenRole(level.asset(), level.surface(id));
            roles.insert(role ? int(*role) + 1 : 0);
            actual.insert(!level.surface(id).isHelper    ? Role::Drawn
                          : level.surface(id).isCollider ? Role::Collider
                                                         : Role::Marker);
        }
        choice->setItemText(0, roles == std::set{0} && actual.size() == 1
                                   ? tr("Automatic: %1").arg(choice->itemText(int(*actual.begin()) + 1))
                                   : tr("Automatic"));
        choice->setEnabled(!roles.empty());
        choice->setCurrentIndex(roles.size() == 1 ? *roles.begin() : -1);
    };
    connect(choice, &QComboBox::activated, this, [this, refresh](int index) {
        giveRole(index > 0 ? std::optional(Role(index - 1)) : std::nullopt);
        refresh();
    });
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, refresh);
    connect(m_matches, &QAbstractItemModel::modelReset, this, refresh, Qt::QueuedConnection);
    refresh();
}

void ObjectsPanel::giveRole(std::optional<Role> role)
{
    const std::set<SurfaceId> surfaces = selection();
    const Project project = m_workspace.document.project();
    ProjectEdit edit;
    Warnings warnings;
    if (!runJob(this, tr("Changing the role…"), tr("The role could not be changed."),
                [&](const Progress& progress) { edit = chooseRole(project, surfaces, role, warnings, progress); }))
        return;
    m_workspace.document.editProject(tr("Change Role"), std::move(edit));
    m_workspace.notices.warn(warnings);
    // The level is a new one, and so are the list's rows.
    QItemSelection rows;
    for (const SurfaceId id : surfaces) {
        const QModelIndex row = m_matches->mapFromSource(m_matches->sourceModel()->index(int(id.value), 0));
        rows.select(row, row);
    }
    m_list->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
}

void ObjectsPanel::addOwnCopySwitch()
{
    QCheckBox* box = addCheck("ownCopy", tr("Keep this copy its own"),
                              tr("Paint All Copies leaves the selected objects out, and paints no others from them"));
    Document& document = m_workspace.document;
    const auto refresh = [this, box, &document] {
        const std::set<SurfaceId> chosen = document.hasLevel() ? selection() : std::set<SurfaceId>();
        const CopyRoles& roles = document.paint().copyRoles;
        const auto isOwn = [&](SurfaceId id) { return roles.contains(id) && roles.at(id) == CopyRole::Own; };
        const auto hasCopies = [&](SurfaceId id) {
            return id.value < document.level().surfaces().size() && document.level().copiesOf(id).size() > 1;
        };
        box->setChecked(!chosen.empty() && std::ranges::all_of(chosen, isOwn));
        setRowVisible(box, std::ranges::any_of(chosen, hasCopies));
    };
    connect(box, &QCheckBox::clicked, this, [this, &document](bool isOn) {
        document.edit(isOn ? tr("Make a Copy Its Own") : tr("Join the Other Copies"),
                      setOwnCopies(document.level(), document.paint(), selection(), isOn));
    });
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, refresh);
    document.onChange(ProjectPart::CopyRoles, this, refresh);
    refresh();
}

void ObjectsPanel::addLodChoice()
{
    QComboBox* choice =
        addChoice("lod", tr("Detail"), {}, tr("Which level of detail shows. All of them take what you paint on it."));
    connect(choice, &QComboBox::activated, this, [this](int index) {
        m_workspace.scope.change([&](Scope& scope) { scope.visibility.lod = m_workspace.document.level().lod(index); });
    });
    const auto refresh = [this, choice] {
        const int count = m_workspace.document.hasLevel() ? m_workspace.document.level().lodCount() : 1;
        if (choice->count() != count) {
            choice->clear();
            for (int index = 0; index < count; ++index)
                choice->addItem(tr("LOD %1").arg(index));
        }
        choice->setCurrentIndex(m_workspace.scope->visibility.lod.index);
        setRowVisible(choice, count > 1);
    };
    connect(&m_workspace.scope, &Observable::changed, this, refresh);
    refresh();
}

std::set<SurfaceId> ObjectsPanel::selection() const
{
    std::set<SurfaceId> surfaces;
    for (const QModelIndex& index : m_list->selectionModel()->selectedRows())
        surfaces.insert({std::uint32_t(m_matches->mapToSource(index).row())});
    return surfaces;
}

} // namespace daub
