#pragma once

#include <functional>

#include "properties/classic/plan.h"

namespace hangjury::classic {

/// Offers `accepts` ever smaller plans, going on from each one it accepts, while `mayGoOn`.
void shrinkPlan(const Plan& plan, const std::function<bool(const Plan&)>& accepts,
                const std::function<bool()>& mayGoOn);

}  // namespace hangjury::classic
