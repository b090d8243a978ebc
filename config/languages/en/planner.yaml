# What the planner says by itself. All that it says about an action comes from the outcome, as for any command.
replies:
  one_moment: One moment.
  plan_unmet: So I left it at that.
  plan_unmet_rest: So I left the rest.
  plan_failed: I couldn't work that out just now. Plain commands still work.
  plan_unclear: I'm not sure what to change. Which thing do you mean, and how?
  plan_unable: I can't do that in this car.
  plan_idle: There's nothing to change for that.
  plan_unfinished: I couldn't work out the rest.
  plan_tool: "{noun}" # never said: a tool is also found by this name
