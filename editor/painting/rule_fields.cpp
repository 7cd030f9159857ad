#include "editor/painting/rule_fields.h"

#include "editor/painting/rule_words.h"
#include "editor/workspace/file_choosers.h"
#include "editor/workspace/layer_sources.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCompleter>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <Qt>

namespace daub {

namespace {

QStringList namesIn(const Level& level, RuleKind kind)
{
    QStringList names;
    for (SurfaceId id; id.value < level.surfaces().size(); ++id.value)
        names << (kind == RuleKind::Materials ? level.material(id).name : level.surface(id).name);
    names.removeAll({});
    names.removeDuplicates();
    names.sort(Qt::CaseInsensitive);
    return names;
}

} // namespace

RuleFields::RuleFields(const Rule& rule, const Level& level, Change change) : m_change(std::move(change))
{
    setMargin(0);
    if (rule.hasRange())
        addRange(rule, level);
    if (rule.hasNames())
        addNames(rule, level);
    if (rule.hasReach() || rule.kind == RuleKind::Noise)
        addNumber(
            "ruleMetres", rule.hasReach() ? Tr::tr("Reach") : Tr::tr("Size"),
            {Rule::minMetres,
             rule.mostMetres(),
             rule.followsCreases() ? 3 : 2,
             " m",
             1,
             {{rule.followsCreases() ? 0.02 : 0.1, rule.followsCreases() ? 4 : 50}}},
            [](const Rule& each) { return each.metres; },
            [](Rule& each, double metres) {
                // The fade keeps its share of the reach.
                const double before = std::exchange(each.metres, std::max(metres, Rule::minMetres));
                if (each.fade && each.hasReach())
                    each.fade = std::min(*each.fade / before, 1.0) * each.metres;
            });
    if (rule.kind == RuleKind::Noise) {
        addNumber(
            "ruleAmount", Tr::tr("Amount"), NumberRange::percent(), [](const Rule& each) { return each.amount; },
            [](Rule& each, double amount) { each.amount = amount; }, Tr::tr("The share of the surface that it covers"));
        addNumber(
            "ruleSeed", Tr::tr("Pattern"), {0, INT32_MAX, 0, {}, 1, {}, {{0, 50}}},
            [](const Rule& each) { return double(each.seed); }, [](Rule& each, double seed) { each.seed = int(seed); },
            Tr::tr("Each number puts the patches elsewhere"));
    }
    if (rule.kind == RuleKind::Image)
        addImage(level);
    if (rule.kind == RuleKind::VertexColor) {
        addChannel();
        addNumber(
            "ruleSet", Tr::tr("Set"), {0, Rule::lastSet, 0, {}, 1, {}, {{0, 3}}},
            [](const Rule& each) { return double(each.set.value_or(0)); },
            [](Rule& each, double set) { each.set = int(set); },
            Tr::tr("A mesh may have several sets of colours. The first is 0."));
    }
    if (!rule.choosesSurfaces() && !rule.readsChannel())
        addFade(rule);
    addNumber(
        "ruleStrength", Tr::tr("Strength"), NumberRange::percent(), [](const Rule& each) { return each.strength; },
        [](Rule& each, double strength) { each.strength = strength; },
        Tr::tr("How much it holds the layer back where it does not apply"));
    if (rule.kind == RuleKind::Corners)
        addSwitch("ruleOnFloors", Tr::tr("Only at the foot of walls"), &Rule::needsFloor);
    if (rule.followsCreases())
        addSwitch("ruleSkipsTerrain", Tr::tr("Not in the folds of a terrain"), &Rule::skipsTerrain);
    addSwitch("ruleInvert", Tr::tr("Invert"), &Rule::isInverted);
}

void RuleFields::setRule(const Rule& rule)
{
    for (const auto& follow : m_followers)
        follow(rule);
}

void RuleFields::addNumber(const char* id, const QString& label, const NumberRange& range, double (*get)(const Rule&),
                           void (*set)(Rule&, double), const QString& toolTip)
{
    NumberField* field = Form::addNumber(id, label, range, toolTip);
    connect(field, &NumberField::edited, this, [this, label, set](double value, Step step) {
        m_change(label, [&](Rule& rule) { set(rule, value); }, step);
    });
    m_followers.emplace_back([field, get](const Rule& rule) { field->setValue(get(rule)); });
}

void RuleFields::addSwitch(const char* id, const QString& label, bool Rule::* member)
{
    QCheckBox* box = addCheck(id, label);
    connect(box, &QCheckBox::clicked, this,
            [this, label, member](bool isOn) { m_change(label, [&](Rule& rule) { rule.*member = isOn; }, Step::New); });
    m_followers.emplace_back([box, member](const Rule& rule) { box->setChecked(rule.*member); });
}

void RuleFields::addChoice(const char* id, const QString& label, const QStringList& choices, int (*get)(const Rule&),
                           void (*set)(Rule&, int))
{
    QComboBox* box = Form::addChoice(id, label, choices);
    connect(box, &QComboBox::activated, this,
            [this, label, set](int index) { m_change(label, [&](Rule& rule) { set(rule, index); }, Step::New); });
    m_followers.emplace_back([box, get](const Rule& rule) { box->setCurrentIndex(get(rule)); });
}

void RuleFields::addChannel()
{
    addChoice(
        "ruleChannel", Tr::tr("Channel"), {Tr::tr("Red"), Tr::tr("Green"), Tr::tr("Blue"), Tr::tr("Alpha")},
        [](const Rule& each) { return each.channel; },
        [](Rule& each, int channel) {
            each.channel = channel;
            each.splatChannels |= each.splatChannels == 0 ? 0 : 1 << channel;
        });
}

void RuleFields::addImage(const Level& level)
{
    auto* button = add("ruleImage", Tr::tr("Image"), new QPushButton, Tr::tr("It is read again when its file changes"));
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(button, &QPushButton::clicked, this, [this] {
        if (const TexturePtr image = chooseImage(window(), Tr::tr("Choose an Image")))
            m_change(Tr::tr("Image"), [&](Rule& each) { each.image = image; }, Step::New);
    });
    m_followers.emplace_back(
        [button](const Rule& each) { button->setText(QString(each.image->name).replace('&', "&&")); });
    addChannel();
    addChoice(
        "rulePlacing", Tr::tr("Lay it"), imagePlacings(level),
        [](const Rule& each) { return each.set.value_or(-1) + 1; },
        [](Rule& each, int index) {
            each.set = index == 0 ? std::nullopt : std::optional(index - 1);
            each.bounds = index == 0 ? each.bounds : std::nullopt;
        });
    addBounds(level);
}

void RuleFields::addBounds(const Level& level)
{
    const Box2 whole{{level.bounds().min.x, level.bounds().min.z}, {level.bounds().max.x, level.bounds().max.z}};
    QCheckBox* box = addCheck("ruleBounds", Tr::tr("Over a part of the level"),
                              Tr::tr("The image's left is at the least X, and its top at the least Z"));
    connect(box, &QCheckBox::clicked, this, [this, whole](bool isOn) {
        m_change(
            Tr::tr("Place"),
            [&](Rule& each) {
                each.bounds =
                    isOn ? std::optional(Box2{whole.min, glm::max(whole.max, whole.min + 1.0)}) : std::nullopt;
            },
            Step::New);
    });
    m_followers.emplace_back([this, box](const Rule& each) {
        box->setChecked(each.bounds.has_value());
        setRowVisible(box, !each.set);
    });

    const std::array labels{Tr::tr("From X"), Tr::tr("To X"), Tr::tr("From Z"), Tr::tr("To Z")};
    for (int side = 0; side < 4; ++side) {
        const int axis = side / 2;
        const auto end = side % 2 == 0 ? &Box2::min : &Box2::max;
        NumberField* field = Form::addNumber(("ruleSide" + std::to_string(side)).c_str(), labels[side],
                                             {-Rule::farthestHeight,
                                              Rule::farthestHeight,
                                              2,
                                              " m",
                                              1,
                                              {},
                                              {{whole.min[axis] - 1, whole.max[axis] + 1}}});
        connect(field, &NumberField::edited, this, [this, whole, axis, end](double metres, Step step) {
            const auto moveSide = [&](Rule& each) {
                Box2 bounds = each.bounds.value_or(whole);
                (bounds.*end)[axis] = metres;
                if (bounds.size()[axis] >= Rule::minMetres)
                    each.bounds = bounds;
            };
            m_change(Tr::tr("Place"), moveSide, step);
        });
        m_followers.emplace_back([this, field, whole, axis, end](const Rule& each) {
            field->setValue((each.bounds.value_or(whole).*end)[axis]);
            setRowVisible(field, each.bounds.has_value());
        });
    }
}

void RuleFields::addRange(const Rule& rule, const Level& level)
{
    const glm::dvec2 limits = rule.rangeLimits();
    const NumberRange range =
        rule.kind == RuleKind::Slope
            ? NumberRange{limits.x, limits.y, 0, "°"}
            : NumberRange{
                  limits.x, limits.y, 2, " m", 1, {}, {{level.bounds().min.y - 0.5, level.bounds().max.y + 0.5}}};
    // Each end pushes the other along.
    addNumber(
        "ruleFrom", Tr::tr("From"), range, [](const Rule& each) { return each.range.x; },
        [](Rule& each, double from) { each.range = {from, std::max(from, each.range.y)}; }, ruleExplanation(rule.kind));
    addNumber(
        "ruleTo", Tr::tr("To"), range, [](const Rule& each) { return each.range.y; },
        [](Rule& each, double to) { each.range = {std::min(to, each.range.x), to}; }, ruleExplanation(rule.kind));
}

void RuleFields::addNames(const Rule& rule, const Level& level)
{
    auto* line = new QLineEdit;
    line->setObjectName("ruleNames");
    line->setAccessibleName(Tr::tr("Names"));
    line->setPlaceholderText(Tr::tr("Rock*; Well"));
    line->setToolTip(plainToolTip(Tr::tr("Put ; between names. * stands for any text.")));
    connect(line, &QLineEdit::editingFinished, this, [this, line] {
        static const QRegularExpression separator(R"(\s*[;,]\s*)");
        if (line->isModified())
            m_change(
                Tr::tr("Names"),
                [line](Rule& each) { each.names = line->text().trimmed().split(separator, Qt::SkipEmptyParts); },
                Step::New);
    });
    m_followers.emplace_back([line](const Rule& each) { line->setText(each.names.join("; ")); });

    QComboBox* offer = makeChoice(namesIn(level, rule.kind));
    offer->setEditable(true);
    offer->setInsertPolicy(QComboBox::NoInsert);
    offer->lineEdit()->setPlaceholderText(Tr::tr("Search"));
    offer->completer()->setFilterMode(Qt::MatchContains);
    offer->completer()->setCompletionMode(QCompleter::PopupCompletion);
    offer->setCurrentIndex(-1);
    connect(offer, &QComboBox::textActivated, this, [this, offer](const QString& name) {
        offer->setCurrentIndex(-1);
        m_change(Tr::tr("Names"), [&](Rule& each) { (each.names << name).removeDuplicates(); }, Step::New);
    });
    addWide(line);
    add("ruleAddName", Tr::tr("Add"), offer);
}

void RuleFields::addFade(const Rule& rule)
{
    const QString toolTip = Tr::tr("How gradually it ends");
    if (rule.hasReach()) {
        addNumber(
            "ruleFade", Tr::tr("Fade"), NumberRange::percent(),
            [](const Rule& each) { return each.effectiveFade() / each.metres; },
            [](Rule& each, double share) { each.fade = share * each.metres; }, toolTip);
        return;
    }
    const NumberRange range =
        rule.kind == RuleKind::Noise ? NumberRange::percent()
        : rule.kind == RuleKind::Slope
            ? NumberRange{0, rule.mostFade(), 0, "°"}
            : NumberRange{0, rule.mostFade(), 2, " m", 1, {{0.02, std::min(rule.mostFade(), 20.0)}}};
    addNumber(
        "ruleFade", Tr::tr("Fade"), range, [](const Rule& each) { return each.effectiveFade(); },
        [](Rule& each, double fade) { each.fade = fade; }, toolTip);
}

} // namespace daub
