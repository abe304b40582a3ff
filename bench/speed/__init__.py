"""What the service costs, as ratios to baselines that are measured in the same run."""
