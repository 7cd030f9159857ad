#include "core/collision/audit/audit_json.h"

#include "core/collision/audit/accepted.h"
#include "core/collision/audit/csv.h"
#include "core/collision/player/walkable_floor.h"

#include <nlohmann/json.hpp>

namespace daub {
namespace {

/// Rounds metres to a tenth of a millimetre.
template <class Metres>
Metres rounded(Metres value)
{
    return glm::round(value * 1e4) / 1e4 + 0.0;
}

} // namespace

Json findingsAsJson(const std::vector<Finding>& findings, const Collision& collision)
{
    Json list = Json::array();
    for (const Finding& finding : findings) {
        Json json = {{"kind", finding.kind()},
                     {"cause", finding.causeName()},
                     {"position", components(rounded(finding.position))},
                     {"size", rounded(finding.size)},
                     {"message", finding.explanation(collision.audit).toStdString()},
                     {"needsJump", finding.needsJump},
                     {"accepted", isAccepted(collision.accepted, finding)}};
        if (!finding.bounds.isEmpty())
            json["bounds"] = {{"min", components(rounded(finding.bounds.min))},
                              {"max", components(rounded(finding.bounds.max))}};
        const bool isTight = finding.cause == Finding::Cause::TooNarrow || finding.cause == Finding::Cause::TooLow;
        if (!finding.goals.empty())
            json.update({{"goals", finding.goals}, {"clearance", isTight ? rounded(finding.size) : 0}});
        if (finding.cause == Finding::Cause::TooSteep)
            json["degrees"] = std::round(finding.degrees);
        if (!finding.probe.isNull())
            json["probe"] = finding.probe.toStdString();
        for (const auto& [name, known] : {std::pair("note", &collision.notes), {"reason", &collision.accepted}})
            if (const QString text = textFor(*known, finding); !text.isEmpty())
                json[name] = text.toStdString();
        list.push_back(std::move(json));
    }
    return list;
}

Json reportAsJson(const AuditReport& report, const Collision& collision)
{
    return {{"reachableArea", rounded(report.floor->squareMetres)},
            {"goals", report.reachesGoal},
            {"goalsNeedJump", report.goalNeedsJump},
            {"findings", findingsAsJson(report.findings, collision)}};
}

QString findingsAsCsv(const std::vector<Finding>& findings, const Collision& collision)
{
    QString csv = "kind,cause,x,y,z,size,needsJump,accepted,message,note,reason\r\n";
    const auto flag = [](bool isSet) { return isSet ? "true" : "false"; };
    for (const Finding& finding : findings) {
        QStringList cells{finding.kind(), finding.causeName()};
        cells << vectorCells(rounded(finding.position)) << numberCell(rounded(finding.size)) << flag(finding.needsJump)
              << flag(isAccepted(collision.accepted, finding)) << textCell(finding.explanation(collision.audit))
              << textCell(textFor(collision.notes, finding)) << textCell(textFor(collision.accepted, finding));
        csv += cells.join(',') + "\r\n";
    }
    return csv;
}

} // namespace daub
