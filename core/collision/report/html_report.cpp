#include "core/collision/report/html_report.h"

#include "core/collision/audit/accepted.h"
#include "core/collision/report/finding_view.h"
#include "core/collision/report/voxel_pictures.h"

#include <QBuffer>

#include <numbers>

namespace daub {
namespace {

constexpr std::size_t mostPictures = 300;

const char* const reportStyle = R"(
body { font: 15px/1.45 system-ui, sans-serif; color: #20242b; max-width: 960px; margin: 2em auto; padding: 0 1em }
svg { display: block; max-width: 100%; height: auto; border: 1px solid #d5d9df; border-radius: 6px }
svg text { font-size: 13px; font-weight: 600; text-anchor: middle; dominant-baseline: central }
.label { stroke: white; stroke-width: 3px; paint-order: stroke }
.mark circle { fill: #d63b2a; stroke: white; stroke-width: 1.5px } .mark text { fill: white }
.accepted .mark circle, .accepted.mark circle { fill: #7b828d }
.place { fill: white; stroke: #20242b; stroke-width: 2px }
.route { fill: none; stroke: #2f9e55; stroke-width: 2.5px } .edge { fill: none; stroke: #ff4a36; stroke-width: 1.5px }
article { display: flex; flex-wrap: wrap; gap: 1.2em; margin: 1.5em 0; break-inside: avoid }
article div { flex: 1 1 18em } h3 { margin: 0 } p { margin: .4em 0; white-space: pre-line; overflow-wrap: anywhere }
)";

/// An element that holds `text` as it is, whatever signs it has.
QString htmlElement(const char* tag, const QString& text)
{
    return QString("<%1>%2</%1>\n").arg(tag, text.toHtmlEscaped());
}

/// A picture, with lines and signs over it at places in the world.
class Figure {
public:
    Figure(const View& view, const QImage& image, const char* format) : m_view(view)
    {
        QBuffer file;
        image.save(&file, format, 85);
        m_svg = QString(R"(<svg viewBox="0 0 %1 %2" width="%1" height="%2"><image href="data:image/%3;base64,%4"/>)")
                    .arg(image.width())
                    .arg(image.height())
                    .arg(format, file.data().toBase64());
    }

    void addLine(const std::vector<glm::dvec3>& points, const char* style)
    {
        QString path;
        for (bool isJoined = false; const glm::dvec3& point : points) {
            const std::optional<glm::dvec2> pixel = m_view.pixelOf(point);
            if (pixel)
                path += QString("%1%2 %3").arg(isJoined ? 'L' : 'M').arg(pixel->x, 0, 'f', 1).arg(pixel->y, 0, 'f', 1);
            isJoined = pixel.has_value();
        }
        m_svg += QString(R"(<path class="%1" d="%2"/>)").arg(style, path);
    }

    void addBox(const Box3& box)
    {
        for (int corner = 0; corner < 8 && !box.isEmpty(); ++corner)
            for (const int axis : {1, 2, 4})
                if ((corner & axis) == 0)
                    addLine({box.corner(corner), box.corner(corner | axis)}, "edge");
    }

    /// `content` is SVG, with its origin at `point`.
    void addAt(glm::dvec3 point, const QString& content)
    {
        if (const std::optional<glm::dvec2> pixel = m_view.pixelOf(point))
            m_svg += QString("<g transform=\"translate(%1 %2)\">").arg(pixel->x, 0, 'f', 1).arg(pixel->y, 0, 'f', 1) +
                     content + "</g>";
    }

    void addPlace(glm::dvec3 point, const QString& name)
    {
        addAt(point, R"(<circle class="place" r="5"/><text class="label" y="-16">)" + name.toHtmlEscaped() + "</text>");
    }

    /// Adds a link to a finding. Where it would cover an earlier one, it is moved aside, with a line to its place.
    void addNumber(glm::dvec3 point, std::size_t number, const char* style)
    {
        const glm::dvec2 pixel = m_view.pixelOf(point).value_or(glm::dvec2(0));
        glm::dvec2 shift(0);
        const auto isCovered = [&](glm::dvec2 other) { return glm::distance(other, pixel + shift) < 22; };
        for (int turn = 0; turn < 24 && std::ranges::any_of(m_numbers, isCovered); ++turn)
            shift = glm::dvec2(std::cos(turn), std::sin(turn)) * (23.0 + turn);
        m_numbers.push_back(pixel + shift);
        addAt(
            point,
            QString(
                R"svg(<path class="edge" d="M0 0L%1 %2"/><a href="#f%3" class="mark %4" transform="translate(%1 %2)"><circle r="11"/><text>%3</text></a>)svg")
                .arg(shift.x, 0, 'f', 1)
                .arg(shift.y, 0, 'f', 1)
                .arg(number)
                .arg(style));
    }

    QString html() const { return m_svg + "</svg>\n"; }

private:
    View m_view;
    QString m_svg;
    std::vector<glm::dvec2> m_numbers; ///< The pixels at which numbers stand.
};

class HtmlReport {
public:
    HtmlReport(const AuditReport& report, const Project& project)
        : m_report(report), m_project(project), m_collision(project.collision),
          m_storeys(*report.floor, goalHeights(), m_collision.audit.player.body.height), m_planView(planView())
    {
    }

    QString findings(const Progress& progress)
    {
        QString html;
        for (std::size_t index = 0; index < m_report.findings.size(); ++index) {
            progress.report(double(index) / double(m_report.findings.size()));
            const Finding& finding = m_report.findings[index];
            const std::vector<glm::dvec3> route =
                index < mostPictures ? m_report.routeTo(finding.position) : std::vector<glm::dvec3>();
            // A window belongs to the storey that it is seen from.
            m_storeyOfFinding.push_back(m_storeys.indexOf(route.empty() ? finding.position.y : route.back().y));
            html += QString(R"(<article id="f%1" class="%2">)").arg(index + 1).arg(styleOf(finding)) +
                    (route.empty() ? QString() : pictureOf(finding, route)) + "<div>" + wordsOn(index) +
                    "</div></article>\n";
        }
        return html;
    }

    /// Call findings() first.
    QString plans(const Progress& progress) const
    {
        const AuditSetup& setup = m_collision.audit;
        QString html;
        for (std::size_t storey = 0; storey < m_storeys.heights().size(); ++storey) {
            progress.report(double(storey) / double(m_storeys.heights().size()));
            Figure plan(m_planView,
                        planOfStorey(m_collision.placed(), *m_report.floor, m_storeys, storey, m_planView,
                                     0.75 * setup.player.body.height),
                        "png");
            const auto addPlace = [&](glm::dvec3 point, const QString& name) {
                if (const glm::dvec3 foot = restingPlace(m_collision, point); m_storeys.indexOf(foot.y) == storey)
                    plan.addPlace(foot, name);
            };
            addPlace(*setup.spawn, Tr::tr("Spawn"));
            for (std::size_t goal = 0; goal < setup.goals.size(); ++goal)
                addPlace(setup.goals[goal].position, m_report.reachesGoal[goal]
                                                         ? goalName(setup.goals, goal)
                                                         : Tr::tr("%1: blocked").arg(goalName(setup.goals, goal)));
            for (std::size_t index = 0; index < m_report.findings.size(); ++index)
                if (const Finding& finding = m_report.findings[index]; m_storeyOfFinding[index] == storey)
                    plan.addNumber(finding.position, index + 1, styleOf(finding));
            html +=
                htmlElement("h2", Tr::tr("Storey at %L1 m").arg(m_storeys.heights()[storey], 0, 'f', 1)) + plan.html();
        }
        const double metres = m_planView.metresPerPixelAtDepth(0) * m_planView.size.x;
        return html + htmlElement("p", Tr::tr("A plan is %L1 m wide, with +X to the right and +Z down. Green is where "
                                              "the player's centre can be.")
                                           .arg(metres, 0, 'f', 1));
    }

private:
    std::vector<double> goalHeights() const
    {
        std::vector<double> heights;
        std::ranges::transform(m_collision.audit.goals, std::back_inserter(heights),
                               [&](const Goal& goal) { return restingPlace(m_collision, goal.position).y; });
        return heights;
    }

    const char* styleOf(const Finding& finding) const
    {
        return isAccepted(m_collision.accepted, finding) ? "accepted" : "open";
    }

    /// Looks straight down on the walkable floor, the goals and the findings.
    View planView() const
    {
        Box3 box{*m_collision.audit.spawn, *m_collision.audit.spawn};
        for (const WalkableFloor::Patch& patch : m_report.floor->patches)
            for (const glm::dvec3& corner : cornersOf(*m_report.floor, patch))
                box.add(corner);
        for (const Goal& goal : m_collision.audit.goals)
            box.add(goal.position);
        for (const Finding& finding : m_report.findings)
            box.add(finding.position);
        box = box.grown(0.05 * glm::length(box.size()) + 0.5);
        constexpr double longestSide = 940;
        const glm::dvec2 metres(box.size().x, box.size().z);
        return {{{box.centre().x, box.max.y, box.centre().z}, 0, -std::numbers::pi / 2, metres.y},
                glm::ceil(metres * longestSide / std::max(metres.x, metres.y))};
    }

    QString pictureOf(const Finding& finding, const std::vector<glm::dvec3>& route) const
    {
        View view{.size = {450, 300}};
        const FindingView found = viewOfFinding(m_project, finding, route, view.aspect());
        view.camera = found.camera;
        Figure figure(
            view, pictureOfVoxels(m_collision.placed(), view, found.cutHeight, m_report.findings.size() < 40 ? 2 : 1),
            "jpeg");
        figure.addLine(route, "route");
        figure.addBox(finding.bounds);
        figure.addAt(finding.position, R"(<path class="edge" d="M-6-6L6 6M6-6L-6 6"/>)");
        return figure.html();
    }

    QString wordsOn(std::size_t index) const
    {
        const Finding& finding = m_report.findings[index];
        const glm::dvec3 at = glm::round(finding.position * 100.0) / 100.0 + 0.0;
        QString html =
            htmlElement("h3", QString("%1. ").arg(index + 1) + finding.headline(m_collision.audit.goals)) +
            htmlElement("p", finding.explanation(m_collision.audit)) +
            htmlElement("p", Tr::tr("At %1").arg(
                                 QString("%1, %2, %3").arg(at.x, 0, 'f', 2).arg(at.y, 0, 'f', 2).arg(at.z, 0, 'f', 2)));
        if (!finding.measure().isEmpty())
            html += htmlElement("p", Tr::tr("Size: %1").arg(finding.measure()));
        if (const QString note = textFor(m_collision.notes, finding); !note.isEmpty())
            html += htmlElement("p", Tr::tr("Note: %1").arg(note));
        if (const QString reason = textFor(m_collision.accepted, finding); isAccepted(m_collision.accepted, finding))
            html += htmlElement("p", reason.isEmpty() ? Tr::tr("Accepted") : Tr::tr("Accepted: %1").arg(reason));
        return html;
    }

    const AuditReport& m_report;
    const Project& m_project;
    const Collision& m_collision;
    Storeys m_storeys;
    View m_planView;
    std::vector<std::size_t> m_storeyOfFinding;
};

} // namespace

QStringList summaryOf(const AuditReport& report, const Collision& collision)
{
    QStringList lines{Tr::tr("Reachable floor: %L1 m²").arg(report.floor->squareMetres, 0, 'f', 1)};
    if (!report.reachesGoal.empty())
        lines << Tr::tr("Goals reached: %1 of %2")
                     .arg(std::ranges::count(report.reachesGoal, true))
                     .arg(report.reachesGoal.size());
    if (const auto jumps = std::ranges::count(report.goalNeedsJump, true); jumps > 0)
        lines.back() += ' ' + Tr::tr("(%1 only by jumping)").arg(jumps);
    lines << (report.findings.empty() ? Tr::tr("No findings.") : Tr::tr("Findings: %1").arg(report.findings.size()));
    const auto isKnown = [&](const Finding& finding) { return isAccepted(collision.accepted, finding); };
    if (const auto accepted = std::ranges::count_if(report.findings, isKnown); accepted > 0)
        lines.back() += ' ' + Tr::tr("(%1 accepted)").arg(accepted);
    return lines;
}

QByteArray reportAsHtml(const AuditReport& report, const Project& project, const QString& name,
                        const Progress& progress)
{
    HtmlReport parts(report, project);
    const QString findings = parts.findings(progress.part(0, 0.8));
    const QString title = Tr::tr("Collision audit of %1").arg(name);
    const QString page =
        "<!DOCTYPE html>\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width\">\n" +
        htmlElement("title", title) + "<style>" + reportStyle + "</style>\n" + htmlElement("h1", title) +
        htmlElement("p", summaryOf(report, project.collision).join('\n')) + parts.plans(progress.part(0.8, 1)) +
        (findings.isEmpty() ? QString() : htmlElement("h2", Tr::tr("Findings")) + findings);
    return page.toUtf8();
}

} // namespace daub
