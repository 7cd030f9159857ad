#include "editor/collision/audit/audit_tool.h"

#include "core/collision/player/ground.h"
#include "editor/collision/audit/audit_display.h"
#include "editor/collision/common/picking.h"
#include "editor/workspace/handles.h"
#include "editor/workspace/slice_control.h"

#include <QCheckBox>
#include <QComboBox>

namespace daub {

namespace {

/// The spawn, or a goal.
struct Mark {
    std::optional<std::size_t> goal;

    void placeIn(AuditSetup& setup, glm::dvec3 point) const
    {
        if (!goal)
            setup.spawn = point;
        else if (*goal < setup.goals.size())
            setup.goals[*goal].position = point;
        else
            setup.goals.push_back({point});
    }
};

class MarkDrag : public Drag {
public:
    /// A mark that is there already stays put until the pointer leaves `grabbedAt`.
    MarkDrag(CollisionState& state, Mark mark, const QString& text, std::optional<glm::dvec2> grabbedAt = {})
        : m_state(state), m_mark(mark), m_grabbedAt(grabbedAt), m_transaction(state.workspace.document, text)
    {
    }

    void moveTo(const Pointer& pointer) override
    {
        const std::optional<glm::dvec3> point = floorAt(m_state, pointer);
        if (!point || pointer.pixel == m_grabbedAt)
            return;
        Collision collision = m_state.collision();
        m_mark.placeIn(collision.audit, *point);
        m_transaction.applyToProject({.collision = collision});
    }

    void finish() override { m_transaction.commit(); }

private:
    CollisionState& m_state;
    Mark m_mark;
    std::optional<glm::dvec2> m_grabbedAt;
    Transaction m_transaction;
};

class AuditTool : public CollisionTool {
public:
    AuditTool(CollisionState& state, Auditor& auditor) : CollisionTool(state), m_auditor(auditor)
    {
        document().onChange(ProjectPart::Voxels, &auditor, [this] { m_heightfield.reset(); });
    }

    ToolInfo info() const override
    {
        return {"audit", Tr::tr("Audit"), Qt::Key_U,
                Tr::tr("Click for the spawn, then for goals · Drag moves one · Ctrl+click removes it")};
    }

    QWidget* createOptions() override
    {
        auto* form = new Form;
        form->addText(info().name, LabelRole::Heading);
        form->addText(Tr::tr("Click on a floor to place the spawn, and then to add goals."), LabelRole::Note);
        addSliceControl(*form, "auditSlice", workspace());
        addPlayerChoice(*form);
        const auto metres = [](double min, double max, double from, double to) {
            return NumberRange{min, max, 2, " m", 1, {}, {{from, to}}};
        };
        addSetting(*form, "playerRadius", Tr::tr("Radius"), metres(Capsule::minRadius, Capsule::maxRadius, 0.05, 1),
                   [](AuditSetup& setup) -> double& { return setup.player.body.radius; });
        addSetting(*form, "playerHeight", Tr::tr("Height"), metres(2 * Capsule::minRadius, Capsule::maxHeight, 0.5, 3),
                   [](AuditSetup& setup) -> double& { return setup.player.body.height; });
        addSetting(
            *form, "playerStep", Tr::tr("Step"), metres(0, Capsule::maxHeight, 0, 1),
            [](AuditSetup& setup) -> double& { return setup.player.step; },
            Tr::tr("The most that one floor may lie above the last"));
        addSetting(
            *form, "playerJump", Tr::tr("Jump"), metres(0, Player::maxJump, 0, 2),
            [](AuditSetup& setup) -> double& { return setup.player.jump; },
            Tr::tr("The highest ledge that a jump gets onto; 0 for no jump"));
        addSetting(
            *form, "playerSlope", Tr::tr("Slope"), {Player::minSlopeDegrees, 90, 0, "°"},
            [](AuditSetup& setup) -> double& { return setup.player.slopeDegrees; },
            Tr::tr("The steepest slope that the player walks up"));
        addSetting(
            *form, "playerSpeed", Tr::tr("Speed"), {0, Player::maxSpeed, 1, " m/s", 1, {}, {{0, 8}}},
            [](AuditSetup& setup) -> double& { return setup.player.speed; },
            Tr::tr("It carries the player over gaps. With 0 they drop straight down."));
        addSwitch(
            *form, "playerHovers", Tr::tr("Hovers over holes"),
            [](AuditSetup& setup) -> bool& { return setup.player.hovers; },
            Tr::tr("With no floor within 10 m, collision goes off and the player walks on, as in PlayCanvas's viewer"));
        form->addText(Tr::tr("Checks"), LabelRole::Heading);
        addSwitch(
            *form, "findTraps", Tr::tr("Find traps"), [](AuditSetup& setup) -> bool& { return setup.findsTraps; },
            Tr::tr("Places that can be entered and not left"));
        addSwitch(
            *form, "findFlaws", Tr::tr("Find flaws of scans"),
            [](AuditSetup& setup) -> bool& { return setup.findsFlaws; }, Tr::tr("Floaters, openings and weak floors"));
        addSetting(
            *form, "meshTolerance", Tr::tr("Tolerance"),
            metres(AuditSetup::minTolerance, AuditSetup::maxTolerance, 0.01, 1),
            [](AuditSetup& setup) -> double& { return setup.tolerance; },
            Tr::tr("How far the mesh and the voxels may lie apart"));
        form->addStretch();
        return form;
    }

    void activate() override
    {
        state().voxels.change([](VoxelDisplay& display) {
            display.isVisible = true;
            display.colorsByHeight = false; // The height colours' greens would pass for the floor's tint.
        });
        state().showsAudit.set(true);
        // The first click is for the spawn, and must not land on a scan's roof. Its floor is at height 0.
        const Collision& collision = state().collision();
        if (collision.recipe && !collision.audit.spawn && !workspace().scope->visibility.cutHeight) {
            const glm::dvec3 middle = collision.placed().bounds().centre();
            workspace().scope.change([&](Scope& scope) {
                scope.visibility.cutHeight = heightUnderCeiling(collision, {middle.x, 0.3, middle.z});
            });
        }
    }

    Feedback hover(const Pointer& pointer) const override
    {
        const Collision& collision = state().collision();
        if (!collision.hasVoxels())
            return Feedback::refusal(Tr::tr("Open or build voxels to audit"));
        if (markAt(pointer))
            return {.note = pointer.holds(Qt::ControlModifier) ? Tr::tr("Remove") : QString(), .grabs = true};
        if (pointer.holds(Qt::ControlModifier))
            return {};
        if (const std::optional<std::size_t> finding = findingAt(pointer))
            return {.note = Tr::tr("Select: %1").arg(m_auditor.report().findings[*finding].title())};
        const std::optional<glm::dvec3> point = floorAt(state(), pointer);
        if (!point)
            return voxelBehind(state(), pointer.ray()) ? Feedback::refusal(Tr::tr("This is inside solid voxels"))
                                                       : Feedback();
        try {
            Ground ground(heightfield(), collision.audit.player);
            const bool fits = ground.standAt(ground.heightfield().toGround(*point)).has_value();
            const QString action = collision.audit.spawn ? Tr::tr("Add a goal") : Tr::tr("Place the spawn");
            const bool hasFloor = collision.placed().raycast({*point, {0, -1, 0}}).has_value();
            return {.note = fits       ? action
                            : hasFloor ? Tr::tr("The player does not fit here")
                                       : Tr::tr("There is no floor here"),
                    .markers = playerMarkers(collision.audit.player, restingPlace(collision, *point), fits)};
        } catch (const Error& error) {
            return {.note = Tr::tr("The audit cannot run: %1.").arg(error.message())};
        }
    }

    std::unique_ptr<Drag> press(const Pointer& pointer) override
    {
        if (!state().collision().hasVoxels())
            return nullptr;
        const std::optional<Mark> mark = markAt(pointer);
        if (pointer.holds(Qt::ControlModifier)) {
            if (mark)
                remove(*mark);
            return nullptr;
        }
        if (const std::optional<std::size_t> finding = findingAt(pointer); finding && !mark) {
            m_auditor.select(*finding);
            return nullptr;
        }
        state().showsAudit.set(true);
        const AuditSetup& setup = state().collision().audit;
        if (mark)
            return std::make_unique<MarkDrag>(state(), *mark, mark->goal ? Tr::tr("Move Goal") : Tr::tr("Move Spawn"),
                                              pointer.pixel);
        return setup.spawn ? std::make_unique<MarkDrag>(state(), Mark{setup.goals.size()}, Tr::tr("Add Goal"))
                           : std::make_unique<MarkDrag>(state(), Mark(), Tr::tr("Place Spawn"));
    }

private:
    /// It is kept between moves of the pointer, since tilted voxels take long to resample.
    std::shared_ptr<Heightfield> heightfield() const
    {
        if (!m_heightfield)
            m_heightfield = std::make_shared<Heightfield>(state().collision().placed());
        return m_heightfield;
    }

    void addSwitch(Form& form, const char* id, const QString& label, bool& (*setting)(AuditSetup&),
                   const QString& toolTip)
    {
        QCheckBox* box = form.addCheck(id, label, toolTip);
        QObject::connect(box, &QCheckBox::clicked, box, [this, setting](bool isOn) {
            state().editSetup(Tr::tr("Audit Settings"), [&](AuditSetup& setup) { setting(setup) = isOn; });
        });
        const auto show = [this, box, setting] {
            AuditSetup setup = state().collision().audit;
            box->setChecked(setting(setup));
        };
        state().onCollisionChange(box, show);
        show();
    }

    void remove(Mark mark) const
    {
        if (mark.goal)
            state().removeGoal(*mark.goal);
        else
            state().editSetup(Tr::tr("Remove Spawn"), [](AuditSetup& setup) { setup.spawn.reset(); });
    }

    void addSetting(Form& form, const char* id, const QString& label, const NumberRange& range,
                    double& (*setting)(AuditSetup&), const QString& toolTip = {})
    {
        NumberField* field = form.addNumber(id, label, range, toolTip);
        QObject::connect(field, &NumberField::edited, field, [this, setting](double value, Step step) {
            state().editSetup(Tr::tr("Audit Settings"), [&](AuditSetup& setup) { setting(setup) = value; }, step);
        });
        const auto show = [this, field, setting] {
            AuditSetup setup = state().collision().audit;
            field->setValue(setting(setup));
        };
        state().onCollisionChange(field, show);
        show();
    }

    void addPlayerChoice(Form& form)
    {
        static const std::array presets = playerPresets();
        QComboBox* choice =
            form.addChoice("playerPreset", Tr::tr("Player"), {Tr::tr("PlayCanvas viewer"), Tr::tr("Plain walker")});
        choice->setPlaceholderText(Tr::tr("Your own"));
        QObject::connect(choice, &QComboBox::activated, choice, [this](int index) {
            state().editSetup(Tr::tr("Choose Player"), [&](AuditSetup& setup) { setup.choose(presets.at(index)); });
        });
        const auto show = [this, choice] {
            const auto index =
                std::ranges::find(presets, state().collision().audit.player, &PlayerPreset::player) - presets.begin();
            choice->setCurrentIndex(index < std::ssize(presets) ? int(index) : -1);
        };
        state().onCollisionChange(choice, show);
        show();
    }

    std::optional<Mark> markAt(const Pointer& pointer) const
    {
        const Collision& collision = state().collision();
        if (!*state().showsAudit)
            return {};
        std::vector<Handle<Mark>> handles;
        if (collision.audit.spawn)
            handles.push_back({restingPlace(collision, *collision.audit.spawn), {}});
        for (std::size_t goal = 0; goal < collision.audit.goals.size(); ++goal)
            handles.push_back({restingPlace(collision, collision.audit.goals[goal].position), {goal}});
        std::erase_if(handles, [&](const Handle<Mark>& handle) {
            return !isUnder(pointer, handle.position) || isOutOfSight(state(), pointer.view, handle.position);
        });
        return handleUnder(pointer, handles);
    }

    std::optional<std::size_t> findingAt(const Pointer& pointer) const
    {
        std::vector<Handle<std::size_t>> handles;
        for (const std::size_t index : markedFindings(state().collision(), m_auditor.report(), m_auditor.selected())) {
            const Finding& finding = m_auditor.report().findings[index];
            const double ownDepth = finding.cause == Finding::Cause::Floater ? finding.size / 2 : 0;
            if (isUnder(pointer, finding.position) && !isOutOfSight(state(), pointer.view, finding.position, ownDepth))
                handles.push_back({finding.position, index});
        }
        return *state().showsAudit ? handleUnder(pointer, handles) : std::nullopt;
    }

    Auditor& m_auditor;
    mutable std::shared_ptr<Heightfield> m_heightfield;
};

} // namespace

std::unique_ptr<Tool> makeAuditTool(CollisionState& state, Auditor& auditor)
{
    return std::make_unique<AuditTool>(state, auditor);
}

} // namespace daub
